"""One game of the slider: the board, the moves made, the clock, hints and auto-solve."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..core.jobs import Jobs
from .advisor import Advisor
from .board import Board, Tile, solvable
from .plan import Plan
from .solvers import OPTIMAL_CELLS, plans

PROOF_PATIENCE = 8.0  # seconds that auto-solve waits for a proof before it follows the plan it has
SLOWEST_PACE = 0.42  # seconds a move
QUICKEST_PACE = 0.05
AUTO_SECONDS = 25.0  # a long solution speeds up towards this

Verdict = Literal["helped", "hurt", "followed", "left"]


@dataclass(frozen=True)
class Challenge:
    """What the game counts towards. A board of the user's own counts towards nothing."""

    difficulty: str | None = None
    level: int | None = None


@dataclass(frozen=True)
class Change:
    """For the picture to catch up with.

    With a `board`: a jump to it, then a scramble. Without: tiles in a line that slide as one.
    """

    board: Board | None
    slides: tuple[Tile, ...] = ()


class SliderSession:
    def __init__(self, jobs: Jobs, board: Board, goal: Board) -> None:
        self._jobs = jobs
        self.advisor = Advisor(jobs, board, goal)
        self.changes: list[Change] = []
        self.ponders = jobs.apart  # with no worker, thinking would never hand back
        self.begin(board, goal)

    @property
    def goal(self) -> Board:
        return self.advisor.goal

    @property
    def moves(self) -> int:
        return len(self.done)

    @property
    def solved(self) -> bool:
        return self.board == self.goal

    @property
    def won(self) -> bool:
        return self.solved and self.start != self.goal

    @property
    def plan(self) -> Plan | None:
        return self.advisor.plan(self.board) if self.solvable else None

    @property
    def best_possible(self) -> Plan | None:
        """From the board on which this game began."""
        if (plan := self.plan) and not self.advisor.plan(self.start):
            self.advisor.learn(self.start, (*self.done, *plan.tiles))
        return self.advisor.plan(self.start) if self.solvable else None

    @property
    def hint(self) -> Tile | None:
        plan = self.plan
        return plan.tiles[0] if self.advising and plan and plan.tiles else None

    @property
    def advising(self) -> bool:
        return self.hinting or self.auto

    def begin(self, board: Board, goal: Board, challenge: Challenge | None = None) -> None:
        self.advisor.rest()
        self.advisor = Advisor(self._jobs, board, goal)
        self.start = board
        self.challenge = challenge or Challenge()
        self.solvable = solvable(board, goal)
        self.helped = False
        self.restart()

    def scramble(self, goal: Board, slides: Sequence[Tile], challenge: Challenge) -> None:
        self.begin(goal.after(slides), goal, challenge)
        self.changes[-1] = Change(goal, tuple(slides))
        if len(slides) <= 4 * goal.cells:  # a longer walk is no plan that is worth showing
            self.advisor.learn(self.start, slides[::-1])

    def restart(self) -> None:
        """The same board again. Help that was taken on it still counts."""
        self.board = self.start
        self.done: list[Tile] = []
        self.undone: list[Tile] = []
        self.seconds = 0.0
        self.started = self.hinting = self.auto = False
        self.changes.append(Change(self.start))
        self.think()

    def find_a_plan(self) -> None:
        """Here and now, for where there is no worker to wait for."""
        if self.solvable and self.plan is None:
            first = next(plan for plan in plans(self.board, self.goal) if isinstance(plan, Plan))
            self.advisor.learn(self.board, first.tiles, first.lower_bound)

    def think(self) -> None:
        """About the present board; after a win, about how few moves would have done."""
        best = self.best_possible
        if self.ponders and self.solvable and not (self.solved and best and best.optimal):
            self.advisor.think_about(self.start if self.solved else self.board)
        else:
            self.advisor.rest()

    def push(self, tile: Tile) -> bool:
        """The player slides a tile, and any between it and the blank. False if it cannot move."""
        run = self.board.run_to(tile)
        if not run:
            return False
        if self.won:
            self.begin(self.goal, self.goal)  # playing on after a win is a new, free game
        self._slide(*run)
        self.done += run
        self.undone.clear()
        self._after_move()
        return True

    def undo(self) -> None:
        if self.done:
            self.undone.append(self.done.pop())
            self._slide(self.undone[-1])
            self._after_move()

    def redo(self) -> None:
        if self.undone:
            self.done.append(self.undone.pop())
            self._slide(self.done[-1])
            self._after_move()

    def reveal(self) -> None:
        """The solution, or a part of it, is being shown, so this board can set no more records."""
        self.helped = True

    def ask_for_hint(self) -> None:
        self.reveal()
        self.hinting = True
        if self.plan is None and not self.advisor.solver.running:
            self.think()

    def toggle_auto(self, pace: float | None = None) -> None:
        """`pace` is in seconds a move; without it, one is chosen to suit the plan."""
        self.auto = not self.auto and self.solvable and not self.solved
        if self.auto:
            self.reveal()
        self._wait, self._waited = 0.0, 0.0
        self._pace = pace
        if not self.advisor.solver.running:
            self.think()

    def tick(self, seconds: float) -> None:
        self.advisor.tick()
        if self.started and not self.solved:
            self.seconds += seconds
        if self.auto:
            self._tick_auto(seconds)

    def step(self) -> None:
        """One move of the plan."""
        if (plan := self.plan) and plan.tiles:
            self.reveal()
            self._slide(plan.tiles[0])
            self.done.append(plan.tiles[0])
            self.undone.clear()
            if self.solved:
                self._after_move()

    def options(self) -> list[tuple[Tile, Plan | None]]:
        """Each possible move with what is known of the board that it leads to."""
        after = self.advisor.plan_after
        return [(t, after(self.board, t) if self.solvable else None) for t in self.board.movable()]

    def verdict(self) -> Verdict | None:
        """On the last move. It is said to have helped or hurt only where that is proved."""
        now = self.plan
        before = self.advisor.plan(self.board.slide(self.done[-1])) if self.done and now else None
        if now is None or before is None:
            return None
        if len(now.tiles) < before.lower_bound:
            return "helped"
        if now.lower_bound > len(before.tiles):
            return "hurt"
        return "followed" if len(now.tiles) < len(before.tiles) else "left"

    def _tick_auto(self, seconds: float) -> None:
        plan, thinking = self.plan, self.advisor.solver.running
        if plan is None:
            self.auto = thinking
            return
        if self._pace is None:
            self._waited += seconds
            provable = self.board.cells <= OPTIMAL_CELLS and thinking and not plan.optimal
            if provable and self._waited < PROOF_PATIENCE:
                return
            self._pace = pace_for(len(plan.tiles))
            self.advisor.rest()
        self._wait -= seconds
        while self._wait <= 0 and self.auto:
            self._wait += self._pace
            self.step()

    def _slide(self, *tiles: Tile) -> None:
        for tile in tiles:
            if self.solvable:
                self.advisor.plan_after(self.board, tile)
            self.board = self.board.slide(tile)
        self.started, self.hinting = True, False
        self.changes.append(Change(None, tiles))

    def _after_move(self) -> None:
        """Of the player's own, or the last of the plan."""
        self.auto = False
        if self.won:  # the player may have beaten a plan that was not proved
            self.advisor.learn(self.start, self.done)
        self.think()


def pace_for(moves: int) -> float:
    return min(max(AUTO_SECONDS / max(moves, 1), QUICKEST_PACE), SLOWEST_PACE)
