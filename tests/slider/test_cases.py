"""The solvers against the reference data. `solve` replays every plan."""

import pytest

from benchmarks.solvers import is_exact, read_cases, solve, whole_table

pytestmark = pytest.mark.cases


def test_every_small_board_is_exact(cases):
    assert [c.row for c in read_cases(cases / "small-boards.tsv") if not is_exact(c)] == []


def test_on_all_3x3_boards_every_hint_is_right_and_the_greatest_distance_is_31():
    _, *figures = whole_table()
    assert [figure.value for figure in figures] == ["181,440", "31"]


def test_korfs_hundred_boards_are_all_proved_optimal(cases):
    boards = read_cases(cases / "korf100.tsv")
    assert len(boards) == 100
    assert [case.row["id"] for case in boards if not is_exact(case)] == []


def test_first_plans_on_5x5_are_within_a_tenth_of_the_optimum(cases):
    boards = read_cases(cases / "korf24.tsv")
    firsts = [solve(case, 0).first for case in boards]
    assert sum(len(plan.tiles) for plan in firsts) <= 1.10 * 5039
    for case, plan in zip(boards, firsts, strict=True):
        assert plan.lower_bound <= int(case.row["optimal"]) <= len(plan.tiles)


def test_first_plans_on_large_boards_take_little_over_half_the_moves_of_fifteens_hints(cases):
    for case in read_cases(cases / "sgt-fifteen-hints.tsv"):
        if case.board.cells >= 25:
            assert len(solve(case, 0).first.tiles) <= 0.56 * int(case.row["sgt_moves"])
