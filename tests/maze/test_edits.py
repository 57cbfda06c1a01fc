from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import edits
from game.maze.presets import preset
from game.maze.saving import pack, unpack
from tests.maze.strategies import maze_of, mazes

cells = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


@given(cells, cells)
def test_a_stroke_has_no_gap_and_keeps_to_the_straight_line(source, target):
    stroke = edits.stroke(source, target)
    down, across = target[0] - source[0], target[1] - source[1]
    assert (stroke[0], stroke[-1], len(stroke)) == (source, target, abs(down) + abs(across) + 1)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(stroke))
    for row, col in stroke:
        off_line = abs((row - source[0]) * across - (col - source[1]) * down)
        assert off_line <= (abs(down) + abs(across)) / 2


def test_painting_spares_the_ends_and_the_maze_that_it_came_from():
    maze = maze_of(["000"], (0, 0), (0, 2))
    painted = edits.painted(maze, edits.stroke((0, -3), (0, 5)), wall=True)
    assert painted.walls.tolist() == [[False, True, False]]
    assert not maze.walls.any()


def test_an_end_goes_on_neither_a_wall_nor_the_other_end():
    maze = preset("classic")
    assert edits.with_start(maze, (0, 0)) == edits.with_goal(maze, maze.start) == maze
    assert edits.with_goal(maze, (2, 2)).goal == (2, 2)


def test_the_outer_wall_moves_with_the_edge():
    maze = maze_of(["1111", "1001", "1011", "1111"], (1, 2), (2, 1))
    assert edits.resized(maze, 5, 5) == maze_of(
        ["11111", "10001", "10101", "10001", "11111"], (1, 2), (2, 1)
    )
    assert edits.resized(maze, 3, 4) == maze_of(["1111", "1001", "1111"], (1, 2), (1, 1))


@given(mazes(), st.integers(3, 14), st.integers(3, 14))
def test_any_maze_can_take_any_size(maze, rows, cols):
    assert edits.resized(maze, rows, cols).walls.shape == (rows, cols)


@given(mazes())
def test_a_kept_drawing_comes_back_the_same(maze):
    assert unpack(pack(maze)) == maze


@pytest.mark.parametrize(
    "damage", [{"rows": 9}, {"rows": 10**9}, {"walls": "?"}, {"start": [0, 0]}, {"goal": None}]
)
def test_a_damaged_drawing_is_refused(damage):
    with pytest.raises(ValueError):
        unpack(pack(preset("classic")) | damage)
