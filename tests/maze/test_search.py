import json
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings

from game.maze.graph import Graph, Log
from game.maze.grid import ORDERS, Maze
from game.maze.layers import FRONTIER, GOAL_FRONTIER, MIXED, classic_marks
from game.maze.orders import try_orders, verdict
from game.maze.presets import PRESETS, preset
from game.maze.search import SEARCHES, a_star
from game.maze.story import Obstacle, added, move
from game.maze.trace import Method, run
from tests.maze.strategies import maze_of, mazes, orders
from tests.oracles import WAYS, distances, recursive_method


@pytest.mark.cases
def test_all_88_reference_cases_match_mark_for_mark(cases):
    lines = (cases / "backtracking.jsonl").read_text().splitlines()
    assert len(lines) == 88
    for case in map(json.loads, lines):
        maze = maze_of(case["grid"], case["start"], case["goal"])
        trace = run(maze, Method(order=case["order"]))
        assert ["".join(map(str, row)) for row in trace.marks()] == case["marks"]
        assert (trace.found, trace.steps) == (case["found"], case["steps"])
        assert trace.dead_ends == case["dead_ends"]
        assert run(maze, Method("bfs")).steps == case["shortest"]


@pytest.mark.parametrize(("order", "steps", "dead_ends"), [("DRUL", 9, 16), ("URDL", 21, 2)])
def test_the_classic_maze_gives_its_well_known_counts(order, steps, dead_ends):
    trace = run(preset("classic"), Method(order=order))
    assert (trace.steps, trace.dead_ends, trace.length) == (steps, dead_ends, steps + 2 * dead_ends)


def test_the_best_order_is_not_always_the_shortest_path():
    results = [result for result in try_orders(preset("detour")) if hasattr(result, "order")]
    assert sorted(result.order for result in results) == sorted(set(ORDERS))
    assert min(result.steps for result in results) == 6
    assert run(preset("detour"), Method("bfs")).steps == 2
    assert "No order is shortest" in str(verdict(results, 2))


@pytest.mark.parametrize("name", PRESETS)
def test_only_the_sealed_preset_has_no_path(name):
    assert run(preset(name), Method()).found == (name != "sealed")


@given(mazes(), orders)
def test_every_step_is_that_of_the_recursive_method(maze, order):
    trace = run(maze, Method(order=order))
    film = recursive_method(maze.walls, maze.start, maze.goal, order)
    assert trace.length == len(film) - 1
    for step in reversed(range(len(film))):  # backwards: a seek must not lean on what came before
        marks, stack = film[step]
        assert trace.codes(step).tolist() == marks
        assert [call.cell for call in trace.waiting_at(step, 999)] == stack[::-1]
        assert trace.depth[step] == len(stack)
        assert trace.finished_by(step) == sum(row.count(3) for row in marks)


@given(mazes(), orders)
def test_the_next_dead_end_is_where_an_advance_turns_into_a_retreat(maze, order):
    trace = run(maze, Method(order=order))
    depths = [len(stack) for _, stack in recursive_method(maze.walls, maze.start, maze.goal, order)]
    turns = [n for n in range(2, len(depths)) if depths[n - 2] < depths[n - 1] > depths[n]]
    for step in range(len(depths)):
        assert trace.next_dead_end(step) == next((n for n in turns if n > step), len(depths) - 1)


@given(mazes(), orders)
def test_the_ball_tries_each_way_once_and_in_order_and_says_truly_why_not(maze, order):
    trace, tried = run(maze, Method(order=order)), {}
    film = recursive_method(maze.walls, maze.start, maze.goal, order)
    reasons = {1: Obstacle.WALL, 2: Obstacle.PATH, 3: Obstacle.DEAD_END}
    for step in range(1, len(film)):
        made, (marks, stack) = move(trace, step), film[step - 1]
        for way, why in made.refused:
            row, col = stack[-1][0] + WAYS[way][0], stack[-1][1] + WAYS[way][1]
            inside = 0 <= row < maze.rows and 0 <= col < maze.cols
            assert why == (reasons[marks[row][col]] if inside else Obstacle.EDGE)
        ways = "".join(way for way, _ in made.refused) + (made.way or "")
        tried[made.source] = tried.get(made.source, "") + ways
        assert order.startswith(tried[made.source])
        assert made.way or tried[made.source] == order


@pytest.mark.parametrize("algorithm", SEARCHES)
@settings(max_examples=150)
@given(mazes(), orders)
def test_every_search_finds_a_real_path_exactly_when_there_is_one(algorithm, maze, order):
    trace, reachable = run(maze, Method(algorithm, order)), distances(maze.walls, maze.start)
    path, marks = [tuple(cell) for cell in trace.path.tolist()], trace.marks()
    assert trace.found == (maze.goal in reachable)
    assert set(map(tuple, np.argwhere(marks == 2).tolist())) == set(path)
    assert (trace.visited, trace.dead_ends) == ((marks >= 2).sum(), (marks == 3).sum())
    assert ((marks == 1) == maze.walls).all()
    if trace.found:
        assert (path[0], path[-1], len(set(path))) == (maze.start, maze.goal, trace.steps + 1)
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
    if algorithm in ("bfs", "astar", "bidirectional"):
        assert trace.steps == reachable.get(maze.goal)


def _textbook_frontier(maze, order, algorithm):
    """A list that is sorted afresh each turn. After each step: the cell, and the frontier."""

    def ahead(cell):
        return abs(cell[0] - maze.goal[0]) + abs(cell[1] - maze.goal[1])

    cost, frontier, closed = {maze.start: 0}, [maze.start], set()
    rank = {"bfs": lambda c: 0, "greedy": ahead, "astar": lambda c: cost[c] + ahead(c)}[algorithm]
    while frontier:
        closed.add(cell := frontier.pop(0))
        for way in order if cell != maze.goal else "":
            near = (cell[0] + WAYS[way][0], cell[1] + WAYS[way][1])
            better = algorithm == "astar" and near in frontier and cost[cell] + 1 < cost[near]
            if better:
                frontier.remove(near)
            if maze.is_open(near) and near not in closed and near not in frontier:
                cost[near] = cost[cell] + 1
                frontier.append(near)
        if algorithm != "bfs":
            frontier.sort(key=lambda c: (rank(c), ahead(c)))
        yield cell, [(c, rank(c)) for c in frontier]
        if cell == maze.goal:
            return


@pytest.mark.parametrize("algorithm", ["bfs", "greedy", "astar"])
@settings(max_examples=120)
@given(mazes(14), orders)
def test_the_frontier_shown_is_the_true_one_in_its_true_order(algorithm, maze, order):
    trace, before = run(maze, Method(algorithm, order)), {maze.start}
    expected = list(_textbook_frontier(maze, order, algorithm))
    assert trace.length == len(expected)
    for step, (cell, frontier) in enumerate(expected, start=1):
        cells = {c for c, _ in frontier}
        assert trace.at(step) == cell
        assert [(entry.cell, entry.rank) for entry in trace.waiting_at(step, 999)] == frontier
        assert trace.depth[step] == len(frontier)
        assert set(map(tuple, np.argwhere(trace.codes(step) == FRONTIER).tolist())) == cells
        assert set(added(trace, step)) == cells - before
        before = cells


@settings(max_examples=200)
@given(mazes(25), orders)
def test_the_tuned_a_star_does_just_what_the_plain_one_does(maze, order):
    graph = Graph(maze, order)
    plain, tuned = Log(graph), Log(graph)
    assert a_star(graph, plain) == SEARCHES["astar"].run(graph, tuned)
    assert (plain.steps, plain.entries, plain.came_from) == (
        tuned.steps,
        tuned.entries,
        tuned.came_from,
    )


def test_bidirectional_search_takes_a_layer_from_each_end_in_turn():
    trace = run(maze_of(["000000"], (0, 0), (0, 5)), Method("bidirectional"))
    assert [trace.at(step)[1] for step in range(1, 7)] == [0, 5, 1, 4, 2, 3]
    assert [(w.cell[1], w.from_goal) for w in trace.waiting_at(2, 9)] == [(1, False), (4, True)]
    assert trace.codes(2)[0, [1, 4]].tolist() == [FRONTIER, GOAL_FRONTIER]


def test_a_frontier_is_found_among_many_thousands_of_entries():
    trace = run(Maze(np.zeros((120, 120), bool), (0, 0), (119, 119)), Method("bfs"))
    diagonal = [entry.cell for entry in trace.waiting_at(sum(range(101)), 999)]
    assert diagonal == [(100 - col, col) for col in range(101)]


def test_no_maze_is_too_deep():
    trace = run(Maze(np.zeros((301, 301), bool), (0, 0), (300, 300)), Method(order="DURL"))
    assert trace.steps == 301 * 301 - 1


@given(mazes(16), orders)
def test_a_shrunken_maze_shows_the_path_wherever_it_runs_and_nowhere_else(maze, order):
    trace = run(maze, Method(order=order))
    for level in (1, 2):
        marks = classic_marks(trace.codes(trace.length, level=level))
        blocks = {(row >> level, col >> level) for row, col in trace.path.tolist()}
        assert set(map(tuple, np.argwhere(marks == 2).tolist())) == blocks


def test_a_shrunken_maze_keeps_solid_and_empty_parts_apart():
    trace = run(maze_of(["11001000", "11000100"], (0, 7), (0, 7)), Method())
    assert trace.codes(0, level=1).tolist() == [[1, 0, MIXED, 2]]


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional"])
def test_a_queue_fills_in_the_chosen_order(algorithm):
    trace = run(Maze(np.zeros((9, 9), bool), (2, 2), (8, 8)), Method(algorithm, "LDUR"))
    ours = [entry.cell for entry in trace.waiting_at(1, 9) if not entry.from_goal]
    assert ours == [(2, 1), (3, 2), (1, 2), (2, 3)]


@pytest.mark.parametrize("algorithm", SEARCHES)
def test_no_more_entries_are_given_than_the_panel_has_room_for(algorithm):
    trace = run(Maze(np.zeros((9, 9), bool), (4, 4), (8, 8)), Method(algorithm))
    assert trace.waiting_at(4, 2) == trace.waiting_at(4, 99)[:2] != trace.waiting_at(4, 99)
