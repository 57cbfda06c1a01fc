import multiprocessing

import pytest

from game.slider.board import Board
from game.slider.records import LEVELS
from tests.oracles import board_distances, replay
from tests.player import Player

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
HARDEST = "8,6,7,2,5,4,3,0,1"


def on(board, *more, **options):
    return Player("slider", "--board", board, *more, **options)


def test_an_arrow_slides_the_tile_that_can_go_that_way():
    player = on("1,2,3,4,0,5,7,8,6").press("Left Up")
    assert player.title == "Slider - Solved - Backtrack Arcade"
    assert "Solved in 2 moves! That is the fewest possible." in player.wait(1).said


def test_one_click_slides_a_whole_run():
    player = on("1,2,3,4,5,6,0,7,8")
    assert player.click(player.tile(8)).game.board.tiles == GOAL
    assert player.counter("Moves") == "2"


def test_a_tile_that_cannot_move_shakes_and_stays():
    player = on(HARDEST)
    still = player.point(player.tile(8)).pixels()
    assert player.click(player.tile(8)).wait(0.05, 0.05).pixels() != still
    assert player.wait(1).pixels() == still


@pytest.mark.parametrize(("share", "moves"), [(0.25, 0), (0.6, 1), (-0.6, 0)])
def test_a_dragged_tile_slides_only_if_carried_far_enough(share, moves):
    player = on(HARDEST)
    (x, y), (_, blank_y) = player.tile(5), player.tile(0)
    assert player.drag((x, y), (x, y + (blank_y - y) * share)).game.moves == moves


def test_input_in_mid_animation_is_never_lost():
    player = Player("slider").press("Down Right Up Left " * 5)
    expected = replay(GOAL, 3, [6, 5, 8, 6, 5, 8, 6, 5])  # three tiles go round: 20 moves are as 8
    assert player.game.board.tiles == expected
    assert player.wait(1).arcade.slider.motion.board.tiles == expected


def test_a_scramble_is_played_where_it_can_be_seen():
    player, seen = Player("slider").press("N"), []
    for _ in range(200):
        tiles = player.send(seconds=1 / 60).arcade.slider.motion.board.tiles
        assert player.counter("Fewest moves left") == str(board_distances(GOAL, 3)[tiles])
        seen += [tiles] * (tiles not in seen)
    assert [board_distances(GOAL, 3)[tiles] for tiles in seen] == list(range(len(seen)))
    assert seen[-1] == player.game.board.tiles != GOAL


def test_a_hint_shows_where_every_move_leads():
    player = on("1,2,3,4,0,5,7,8,6")
    assert "1 left" not in player.words
    player.press("H")
    assert (player.words.count("1 left"), player.words.count("3 left")) == (1, 3)
    assert "Only tile 5 brings the board one move closer." in player.words
    assert "Sliding 4 hurt: one move further away." in player.press("Right").words


def test_the_chart_counts_the_boards_within_reach():
    tiles = (4, 1, 3, 7, 0, 5, 8, 2, 6)
    around = board_distances(tiles, 3)
    within = sum(distance <= around[GOAL] for distance in around.values())
    assert f"{within:,} boards" in on(",".join(map(str, tiles))).words


def test_space_solves_one_visible_move_at_a_time():
    player, lefts = on(HARDEST).press("Space"), []
    while not player.game.solved:
        lefts.append(int(player.wait(0.25).counter("Fewest moves left")))
    assert sorted(set(lefts)) == list(range(31))
    assert player.game.moves == 31


@pytest.mark.parametrize("key", ["Space", "U", "Down"])
def test_space_or_a_move_of_ones_own_stops_auto_solve(key):
    player = on(HARDEST).press("Space").wait(0.25).press("U Y Space").press(key)
    player.press("Up" if key == "Down" else "")
    moves = player.game.moves
    assert player.wait(3).game.moves == moves


def test_an_unsolvable_board_is_called_so_at_once_and_space_does_not_hang():
    player = on("2,1,3,4,5,6,7,8,0")
    assert "This cannot be solved" in player.words
    assert "1 swap from the goal" in player.said
    assert player.press("H Space").wait(2).game.moves == 0


def test_a_typed_board_and_goal_can_be_checked():
    player = Player("slider").press("E").type("2 8 3 / 1 6 4 / 7 0 5")
    assert "This cannot be solved" in player.words
    assert "This can be solved" in player.click("Spiral").words
    assert player.click("Enter").counter("Fewest moves left") == "5"


def test_a_mistyped_board_names_its_fault_and_cannot_be_played():
    player = Player("slider").press("E").type("1 2 3 4 5 6 7 7 0").press("Enter")
    assert "That is not a board yet" in player.words
    assert "7" in player.words[-1]


def test_two_clicks_swap_two_cells():
    player = Player("slider").press("E")
    rect = player.spot("board tiles").rect.inflate(-20, -20)
    player.click(rect.topleft).click(rect.topright)
    assert player.stage.top.board.board.tiles == (3, 2, 1, 4, 5, 6, 7, 8, 0)


def test_the_size_and_an_exact_distance_are_chosen_in_the_window():
    player = Player("slider").press("G").click("rows minus").click("kind exact")
    player.click("distance plus").press("N")
    goal = Board.ordered(2, 3).tiles
    assert board_distances(goal, 3)[player.game.board.tiles] == 13


def solve_by_hand(player):
    for tile in player.game.plan.tiles:
        player.click(player.tile(tile))
    return player.wait(1)


@pytest.mark.parametrize(
    ("help_taken", "counts"),
    [("", True), ("H", False), ("Space Space", False), ("W Esc", False), ("H R", False)],
)
def test_only_a_game_without_help_sets_a_record_or_earns_stars(help_taken, counts):
    player = solve_by_hand(
        Player("slider").press("G").click("rows minus").press("N").wait(3).press(help_taken)
    )
    records = player.arcade.slider.desk.records
    assert (records.best(player.game.goal, "medium") is not None) == counts
    assert ("A new record!" in player.said) == counts
    solve_by_hand(player.press("L").click("level 1").wait(2).press(help_taken))
    assert records.stars(1) == 3 * counts
    assert len(player.press("Enter").game.plan.tiles) == LEVELS[2].par


def test_the_search_is_watched_until_it_meets_the_goal():
    player = on("1,2,3,4,0,5,7,8,6").press("W").wait(2)
    assert "13 boards" in player.words  # 1 + 4 + 8
    assert player.words.count("2 moves") == 5


def test_a_large_board_is_labelled_honestly_and_closing_ends_its_worker():
    player = Player("slider", "--size", 7, "--seed", 1, "--difficulty", "hard", apart=True)
    player.press("H").until(lambda: player.game.hint)
    assert "FEWEST MOVES LEFT" not in player.words
    assert any(words.startswith("At most") for words in player.words)
    assert multiprocessing.active_children()
    player.close()
    assert not multiprocessing.active_children()


def test_an_answer_for_an_old_board_is_never_shown():
    player = Player("slider", "--size", 5, "--seed", 1, "--difficulty", "hard", apart=True)
    for keys in ("Left Up", "N", "Down Right"):
        player.press(keys).until(lambda: player.game.plan)
        assert replay(player.game.board.tiles, 5, player.game.plan.tiles) == player.game.goal.tiles
    player.close()


def test_recording_a_won_game_spoils_its_replay_but_not_the_win(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player = solve_by_hand(Player("slider").press("L Enter").wait(2))
    player.arcade.recorder = lambda *_: None
    assert "sets no record" not in player.press("F9").said
    assert "sets no record" in solve_by_hand(player.press("R").wait(1)).said


def test_a_board_and_its_goal_are_typed_with_one_tab_between():
    player = Player("slider").press("E").type("283164705").press("Tab").type("123804765")
    assert player.press("Enter").counter("Fewest moves left") == "5"
