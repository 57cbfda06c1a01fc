import random
from collections import Counter

import pytest

from game.slider import watch
from game.slider.board import Board
from game.slider.watch import RIVALS, Problem, compare, layers_by_blank, tree
from tests.slider.oracle import distances, finish, neighbours, shuffled, walk

GOAL = Board.ordered(3, 3)


def finals(board, goal):
    return {outcome.key: outcome for outcome in compare(board, goal) if outcome.done}


def test_layer_sizes_depend_only_on_where_the_blank_is():
    sizes = dict(layers_by_blank(2, 3))
    assert list(sizes) == list(range(6))
    for seed in range(12):
        board = shuffled(2, 3, random.Random(seed))
        assert dict(enumerate(sizes[board.tiles.index(0)])) == Counter(distances(board).values())


def test_the_tree_holds_each_board_once_at_its_distance_under_a_neighbour():
    layers = tree(GOAL, 7)
    assert layers[0] == [(GOAL, -1)]
    assert [len(layer) for layer in layers] == [1, 2, 4, 8, 16, 20, 39, 62]
    for depth, layer in enumerate(layers[1:], 1):
        for board, parent in layer:
            assert distances(GOAL, 7)[board.tiles] == depth
            assert board.tiles in neighbours(3, layers[depth - 1][parent][0].tiles)


def test_the_tree_ends_with_its_last_board():
    assert [len(layer) for layer in tree(Board.ordered(2, 2), 20)] == [1, 2, 2, 2, 2, 2, 1]


def test_the_guesses_match_the_textbook_example():
    # Russell and Norvig's start state has h1 = 8 and h2 = 18.
    problem = Problem(Board(3, 3, (7, 2, 4, 5, 0, 6, 8, 3, 1)), Board(3, 3, tuple(range(9))))
    assert (problem.misplaced(problem.start), problem.manhattan(problem.start)) == (8, 18)


def test_every_rival_but_greedy_finds_the_fewest_moves():
    goal = shuffled(2, 3, random.Random(5))
    for tiles, moves in list(distances(goal).items())[::7]:
        lengths = {key: end.length for key, end in finals(Board(2, 3, tiles), goal).items()}
        assert lengths.pop("greedy") - moves in range(0, 999, 2)
        assert set(lengths.values()) == {moves}


def test_a_better_guess_expands_fewer_boards():
    ends = finals(walk(GOAL, 16, random.Random(1)), GOAL)
    counts = [ends[key].expanded for key in ("astar-manhattan", "astar-misplaced", "bfs", "iddfs")]
    assert counts == sorted(set(counts))


def test_greedy_search_is_quick_but_wastes_moves():
    problem = Problem(Board(3, 3, (8, 6, 7, 2, 5, 4, 3, 0, 1)), GOAL)  # 31 moves
    assert len(list(watch.greedy(problem))) < 1000
    assert finish(watch.greedy(problem)) > 31


def test_a_solved_board_needs_no_search():
    assert {(end.expanded, end.length) for end in compare(GOAL, GOAL)} == {(0, 0)}


def test_every_rival_runs_out_of_boards_when_there_is_no_solution():
    goal = Board.ordered(2, 2)
    ends = finals(goal.swap(1, 2), goal)
    assert {(end.length, end.capped) for end in ends.values()} == {(None, False)}
    assert {end.expanded for key, end in ends.items() if key != "iddfs"} == {12}


def test_rivals_take_turns_and_each_says_when_it_meets_the_cap(monkeypatch):
    assert watch.CAP >= 181_440
    monkeypatch.setattr(watch, "CAP", 2 * watch.TURN)
    outcomes = list(compare(GOAL.swap(1, 2), GOAL))
    assert [(o.key, o.expanded, o.length, o.done, o.capped) for o in outcomes] == [
        *((key, watch.TURN, None, False, False) for key in RIVALS),
        *((key, watch.CAP, None, True, True) for key in RIVALS),
    ]


@pytest.mark.parametrize("key", ["bfs", "greedy", "astar-misplaced", "astar-manhattan"])
def test_no_board_is_expanded_twice(key):
    goal = Board.ordered(2, 3)
    assert len(list(RIVALS[key].search(Problem(goal.swap(1, 2), goal)))) == 360
