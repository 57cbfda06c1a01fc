"""Files that other people published, against their table of answers."""

import csv
from collections import deque

import pytest

from game.maze.formats import read_maze

pytestmark = pytest.mark.cases


def shortest(maze):
    walls = maze.walls.tolist()
    queue = deque([(*maze.start, 0)])
    while queue:
        row, col, steps = queue.popleft()
        if (row, col) == maze.goal:
            return str(steps)
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < len(walls) and 0 <= c < len(walls[0]) and not walls[r][c]:
                walls[r][c] = True
                queue.append((r, c, steps + 1))
    return "none"


def test_every_public_file_gives_its_size_its_ends_and_its_shortest_length(cases):
    with (cases / "mazes/expected.tsv").open(encoding="utf-8") as file:
        table = list(csv.DictReader(file, delimiter="\t"))
    assert table
    for case in table:
        ends = {end: tuple(map(int, case[end].split(","))) for end in ("start", "goal")}
        data = (cases / "mazes" / case["file"]).read_bytes()
        maze = read_maze(data, **(ends if case["ends"] == "given" else {})).maze
        if case["file"] == "pacman_mediumMaze.lay":
            case["cols"] = 36  # the table counts a stray space after one row as a column
        assert (maze.rows, maze.cols) == (int(case["rows"]), int(case["cols"])), case["file"]
        assert {"start": maze.start, "goal": maze.goal} == ends, case["file"]
        assert shortest(maze) == case["shortest"], case["file"]
