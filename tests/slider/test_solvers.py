"""The solvers as the game calls them."""

import itertools
import random
from types import SimpleNamespace

import pytest

from game.core.progress import Progress
from game.slider import solvers
from game.slider.board import Board, solvable
from game.slider.plan import Plan
from game.slider.solvers import analyse, estimate, plans, schedule
from game.slider.table import DistanceTable
from tests.slider.oracle import check, distances, neighbours, shuffled, walk

# A hardest board of 2x5: 55 moves.
HARDEST, GOAL = Board(2, 5, (0, 9, 3, 7, 1, 5, 4, 8, 2, 6)), Board.ordered(2, 5)


@pytest.fixture
def cold(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKTRACK_ARCADE_CACHE", str(tmp_path / "cold"))
    monkeypatch.setattr(estimate, "_latest", {})


@pytest.fixture
def ticking(monkeypatch):
    """A clock that gains a second whenever it is read."""
    clock = itertools.count()
    monkeypatch.setattr(solvers, "time", SimpleNamespace(monotonic=clock.__next__))
    return clock


def checked(board, goal, time_limit=None):
    """Every plan, each replayed, and each better than the last."""
    found = [event for event in plans(board, goal, time_limit) if isinstance(event, Plan)]
    for plan in found:
        check(board, goal, plan.tiles)
        assert plan.lower_bound <= len(found[-1].tiles)
    for old, new in itertools.pairwise(found):
        gains = len(old.tiles) - len(new.tiles), new.lower_bound - old.lower_bound
        assert min(gains) >= 0 < max(gains)
    return found


def random_pair(rows, cols, seed):
    rng = random.Random(seed)
    board, goal = shuffled(rows, cols, rng), shuffled(rows, cols, rng)
    return board if solvable(board, goal) else board.swap(1, 2), goal


@pytest.mark.parametrize(
    "shape", [(2, 2), (3, 3), (4, 4), (2, 8), (3, 5), (2, 10), (10, 3), (5, 5), (6, 7), (10, 10)]
)
def test_with_no_time_at_all_any_shape_and_goal_gets_one_plan_and_no_table(shape, cold, tmp_path):
    assert len(checked(*random_pair(*shape, seed=1), time_limit=0)) == 1
    assert not (tmp_path / "cold").exists()


@pytest.mark.parametrize("side", [2, 4, 10])
def test_a_solved_board_gets_the_empty_plan(side):
    goal = Board.ordered(side, side)
    assert list(plans(goal, goal)) == [Plan((), 0)]


def test_a_board_that_cannot_be_solved_is_refused():
    with pytest.raises(ValueError, match="cannot reach"):
        next(plans(GOAL.swap(1, 2), GOAL))


def test_ten_cells_end_with_the_distance_that_an_exhaustive_search_gives():
    rng = random.Random(4)
    for shape, blank in ((2, 5), 0), ((5, 2), 5):
        ordered = Board.ordered(*shape)
        goal = ordered.swap(0, ordered.tiles[blank])
        table = DistanceTable(goal)
        for moves in range(1, table.farthest + 1, 2):
            last = checked(table.board_at(moves, rng), goal)[-1]
            assert (len(last.tiles), last.optimal) == (moves, True)


@pytest.mark.parametrize("shape", [(4, 4), (2, 8), (5, 5), (2, 10), (10, 10)])
def test_a_board_near_the_goal_is_proved_without_tables(shape, cold, tmp_path):
    rng = random.Random(6)
    goal = shuffled(*shape, rng)
    for tiles, moves in rng.sample(list(distances(goal, 9).items()), 8):
        last = checked(Board(*shape, tiles), goal)[-1]
        assert (len(last.tiles), last.optimal) == (moves, True)
    assert not (tmp_path / "cold").exists()


@pytest.mark.parametrize("shape", [(2, 10), (7, 7), (10, 10)])
def test_a_light_scramble_gets_a_first_plan_no_longer_than_itself(shape):
    goal = Board.ordered(*shape)
    assert len(checked(walk(goal, 60, random.Random(1)), goal, 0)[0].tiles) <= 60


def test_a_large_board_improves_for_a_fixed_effort_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr(schedule, "FIRST_EFFORT", 0)
    monkeypatch.setattr(schedule, "NARROWEST_FIRST", 30)
    monkeypatch.setattr(schedule, "WIDTHS", (200, 400))
    monkeypatch.setattr(schedule, "EFFORT", 1_000_000)
    board, goal = random_pair(6, 6, seed=2)
    found = checked(board, goal)
    assert len(found[-1].tiles) < len(found[0].tiles)
    assert not found[-1].optimal
    assert checked(board, goal) == found


@pytest.mark.parametrize("seed", range(4))
def test_plans_from_every_round_of_a_long_search_reach_the_goal(seed, monkeypatch):
    monkeypatch.setattr(schedule, "FIRST_EFFORT", 0)
    monkeypatch.setattr(schedule, "NARROWEST_FIRST", 30)
    monkeypatch.setattr(schedule, "WIDTHS", (100, 200))
    monkeypatch.setattr(schedule, "EFFORT", 400_000)
    monkeypatch.setattr(schedule, "PROVABLE", 0)
    assert len(checked(*random_pair(4, 5, seed))) > 1


def test_a_proof_goes_on_after_the_last_beam(monkeypatch):
    monkeypatch.setattr(schedule, "SMALL_ROUNDS", ((3, 50), (3, 100)))
    last = checked(HARDEST, GOAL)[-1]
    assert (len(last.tiles), last.optimal) == (55, True)


def test_a_time_limit_lets_the_search_go_past_the_fixed_effort(monkeypatch, ticking):
    monkeypatch.setattr(schedule, "EFFORT", 0)
    board, goal = random_pair(5, 5, seed=2)
    assert len(checked(board, goal)) == 1
    assert len(checked(board, goal, time_limit=400)) > 1


def test_time_and_the_cache_only_cut_the_same_sequence_short(cold, ticking):
    whole = checked(HARDEST, GOAL)
    assert whole[-1].lower_bound == 55
    for limit in (0, 70, 100):
        part = checked(HARDEST, GOAL, limit)
        assert part == whole[: len(part)] != whole


def test_a_time_limit_holds_while_tables_are_built(cold, ticking):
    events = list(plans(*random_pair(4, 4, seed=1), time_limit=12))
    assert isinstance(events[-1], Progress)
    assert next(ticking) < 20


def test_building_shows_progress_once_and_then_the_cache_serves(cold, ticking):
    first, *rest = plans(HARDEST, GOAL)
    fractions = [event.fraction for event in rest if isinstance(event, Progress)]
    assert isinstance(first, Plan)
    assert fractions == sorted(fractions)
    assert fractions[0] < 0.1 and fractions[-1] == pytest.approx(1)
    estimate._latest.clear()
    mirrored = [Board(2, 5, board.tiles[::-1]) for board in (HARDEST, GOAL)]
    assert all(isinstance(event, Plan) for event in plans(*mirrored))


def results(board, goal, known=None):
    found = [event for event in analyse(board, goal, known) if not isinstance(event, Progress)]
    for subject, plan in found:
        check(subject, goal, plan.tiles)
    return found


@pytest.mark.parametrize(("shape", "depth"), [((2, 3), None), ((4, 4), 9)])
def test_analysis_gives_the_exact_distance_that_every_move_leads_to(shape, depth):
    goal = Board.ordered(*shape)
    truth = distances(goal, depth)
    inner = [tiles for tiles, moves in truth.items() if moves != depth]
    for tiles in inner[::11]:
        last = {board.tiles: plan for board, plan in results(Board(*shape, tiles), goal)}
        assert set(last) == {tiles, *neighbours(goal.cols, tiles)}
        assert all(plan.optimal and plan.lower_bound == truth[t] for t, plan in last.items())


def test_every_move_from_a_hardest_board_helps():
    known = checked(HARDEST, GOAL)[-1]
    found = results(HARDEST, GOAL, known)
    assert [(len(plan.tiles), plan.optimal) for _, plan in found] == [(54, True)] * 2


def test_analysis_yields_only_what_improves_on_the_known_plan():
    best = checked(HARDEST, GOAL)[-1]
    found = results(HARDEST, GOAL, Plan(best.tiles, 52))
    assert [plan for board, plan in found if board == HARDEST] == [Plan(best.tiles, 53), best]


def test_analysis_leaves_the_neighbours_of_a_large_board_alone():
    goal = Board.ordered(5, 5)
    assert results(goal.slide(24), goal) == [(goal.slide(24), Plan((24,), 1))]
