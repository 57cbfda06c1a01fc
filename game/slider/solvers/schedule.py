"""Which solver runs when. The order depends on the board alone, never on the clock or the cache."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from ...core.progress import Progress
from ..board import Board
from ..plan import Plan, lower_bound
from ..table import TABLE_CELLS, distance_table, solution
from . import batches, deepening, estimate
from .puzzle import Puzzle, Tiles, Work
from .stages import in_one_go, in_stages

Events = Iterator[Plan | Progress | None]
Within = Callable[[int], Work[Tiles | None]]

SMALL_FIRST_WIDTH = 48
SMALL_WIDTHS = (1_000, 8_000, 50_000)
SMALL_PROOF_TURNS = 400  # between beams; enough for most 4x4 boards to need no second beam

FIRST_WIDTH = 1_500
FIRST_PROOF_TURNS = 10
PROOF_TURNS = 60


class Search:
    """The best plan so far for one board, squeezed from above by beams and from below by IDA*."""

    def __init__(self, board: Board, goal: Board, known: Plan | None) -> None:
        self.board, self.goal = board, goal
        self.told = known
        self.tiles = known.tiles if known else None
        self.bound = lower_bound(board, goal)
        if known and known.lower_bound > self.bound:
            # All solutions of a board are odd, or all even.
            self.bound = known.lower_bound + (known.lower_bound - self.bound) % 2

    @property
    def proved(self) -> bool:
        return self.tiles is not None and len(self.tiles) == self.bound

    def events(self) -> Events:
        """Each better plan; in between, progress or None every few milliseconds."""
        if self.board.cells <= TABLE_CELLS:
            tiles = solution(self.board, distance_table(self.goal))
            self.bound = len(tiles)
            yield from self._offer(tiles)
        elif self.board.cells <= batches.MOST_CELLS:
            yield from self._small()
        else:
            yield from self._large()

    def _small(self) -> Events:
        yield from self._offer((yield from in_stages(self.board, self.goal, SMALL_FIRST_WIDTH)))
        if self.proved:
            return
        puzzle = Puzzle.of(self.board, self.goal)
        views = yield from estimate.views(puzzle.frame)
        proof = self._prove(partial(batches.within, puzzle, views))
        for width in SMALL_WIDTHS:
            yield from islice(proof, SMALL_PROOF_TURNS)
            yield from self._improve(width)
        yield from proof

    def _large(self) -> Events:
        proof = self._prove(partial(deepening.within, self.board, self.goal))
        yield from islice(proof, FIRST_PROOF_TURNS)
        yield from self._improve(FIRST_WIDTH)
        for width in (4_000, 12_000, 30_000):
            yield from islice(proof, PROOF_TURNS)
            yield from self._improve(width)

    def _improve(self, width: int) -> Events:
        if not self.proved:
            yield from self._offer((yield from in_stages(self.board, self.goal, width)))

    def _prove(self, within: Within) -> Events:
        """IDA*: raise the bound until a solution meets it."""
        while not self.proved:
            for_bound = yield from within(self.bound)
            if for_bound is None:
                self.bound += 2
            yield from self._offer(for_bound)

    def _offer(self, tiles: Tiles | None) -> Events:
        """Take these tiles if they are fewer, and yield the plan if it is news."""
        if tiles is not None and (self.tiles is None or len(tiles) < len(self.tiles)):
            self.tiles = tiles
        if self.tiles is not None and (plan := Plan(self.tiles, self.bound)) != self.told:
            self.told = plan
            yield plan
