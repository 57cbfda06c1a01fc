import itertools
import random

import pytest

from game.core.errors import InputError
from game.slider.board import Board, check_size, solvable
from game.slider.plan import Plan, conflicts, lower_bound
from tests.slider.oracle import distances, neighbours, shuffled, walk

MIDDLE = Board(3, 3, (1, 2, 3, 8, 0, 4, 7, 6, 5))


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 2)])
def test_a_board_is_solvable_just_when_a_search_from_the_goal_reaches_it(shape):
    for seed in range(4):
        goal = shuffled(*shape, random.Random(seed))
        for tiles in itertools.permutations(goal.tiles):
            assert solvable(Board(*shape, tiles), goal) == (tiles in distances(goal))


@pytest.mark.parametrize("shape", [(4, 4), (2, 9), (7, 4), (10, 10)])
def test_moves_keep_a_board_solvable_and_swapping_two_tiles_does_not(shape):
    rng = random.Random(1)
    goal = shuffled(*shape, rng)
    board = walk(goal, 301, rng)
    assert solvable(board, goal)
    assert not solvable(board.swap(1, 2), goal)


def test_the_movable_tiles_are_those_that_touch_the_blank():
    for seed in range(40):
        board = shuffled(3, 4, random.Random(seed))
        assert {board.slide(t).tiles for t in board.movable()} == set(neighbours(4, board.tiles))


def test_a_run_is_the_tiles_in_line_with_the_blank_nearest_first():
    board = Board.ordered(3, 4)
    assert [board.run_to(tile) for tile in (9, 4, 1, 0)] == [[11, 10, 9], [8, 4], [], []]


def test_moves_are_named_for_where_the_blank_goes():
    assert MIDDLE.blank_moves([2, 1, 8, 2]) == "ULDR"


@pytest.mark.parametrize("shape", [(1, 5), (5, 1), (11, 2), (2, 11)])
def test_a_size_outside_the_limits_is_refused(shape):
    with pytest.raises(InputError, match="2x2 to 10x10"):
        check_size(*shape)


@pytest.mark.parametrize("shape", [(2, 3), (4, 2)])
def test_the_lower_bound_is_never_too_high_and_has_the_right_parity(shape):
    goal = shuffled(*shape, random.Random(2))
    for tiles, distance in distances(goal).items():
        assert distance - lower_bound(Board(*shape, tiles), goal) in range(0, 99, 2)


def test_a_reversed_row_or_column_costs_its_steps_and_two_conflicts():
    goal = Board.ordered(3, 3)
    assert lower_bound(goal.swap(1, 3), goal) == lower_bound(goal.swap(1, 7), goal) == 4 + 2 * 2


def test_conflicts_are_the_fewest_tiles_to_take_out_of_a_line():
    for line in itertools.permutations(range(5)):
        parts = (part for n in range(6) for part in itertools.combinations(line, n))
        assert conflicts(line) == 5 - max(len(part) for part in parts if list(part) == sorted(part))


def test_a_plan_is_optimal_only_when_it_meets_its_bound():
    assert Plan((1, 2, 3), 3).optimal
    assert not Plan((1, 2, 3), 1).optimal
