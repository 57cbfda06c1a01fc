"""The slider's picture of the board, which trails the model and always catches up."""

from collections import deque

from ...slider.board import Board, Tile
from ...slider.session import Change
from ...ui.motion import ease, ease_out

SLIDE_SECONDS = 0.17
JUMP_SECONDS = 0.3
SCRAMBLE_SLIDE_SECONDS = 0.1
SCRAMBLE_SECONDS = 2.5  # a longer scramble plays faster
SHAKE_SECONDS = 0.3

Place = tuple[float, float]
_Leg = tuple[Board | tuple[Tile, ...], float]  # a board to jump to or tiles to slide; seconds


class TileMotion:
    def __init__(self, board: Board) -> None:
        self.snap(board)

    def snap(self, board: Board) -> None:
        self.board = board  # as it was before the leg in progress
        self._legs: deque[_Leg] = deque()
        self._share = self._share_before = 0.0
        self._scramble_legs = 0
        self.shaking: Tile | None = None
        self.shake_left = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._legs) or self.shaking is not None

    @property
    def settled(self) -> bool:
        return not self._legs

    @property
    def scrambling(self) -> bool:
        return self._scramble_legs > 0

    def follow(self, changes: list[Change], head_start: float = 0.0) -> None:
        """Take the changes off the list. A dragged tile has a `head_start` on its slide."""
        for change in changes:
            if change.board is None:
                if not self._legs:
                    self._share = self._share_before = 1 - (1 - head_start) ** (1 / 3)
                self._legs.append((change.slides, SLIDE_SECONDS))
                continue
            same_shape = (change.board.rows, change.board.cols) == (
                self.board.rows,
                self.board.cols,
            )
            self.snap(self.board if same_shape else change.board)
            if change.board != self.board:
                self._legs.append((change.board, JUMP_SECONDS))
            if change.slides:
                each = min(SCRAMBLE_SLIDE_SECONDS, SCRAMBLE_SECONDS / len(change.slides))
                self._legs.extend(((tile,), each) for tile in change.slides)
                self._scramble_legs = len(self._legs)
        changes.clear()

    def shake(self, tile: Tile) -> None:
        self.shaking, self.shake_left = tile, SHAKE_SECONDS

    def tick(self, seconds: float) -> bool:
        """Say whether a tile arrived."""
        self.shake_left -= seconds
        if self.shake_left <= 0:
            self.shaking = None
        # The more moves are waiting, the faster they play.
        waiting = len(self._legs) - self._scramble_legs
        seconds *= 1 + 4 * waiting if self.scrambling else max(waiting, 1) ** 1.5
        self._share_before, arrived = self._share, False
        while self._legs:
            duration = self._legs[0][1]
            self._share += seconds / duration
            if self._share < 1:
                break
            seconds = (self._share - 1) * duration
            self.board, arrived = self._next_board(), True
            self._legs.popleft()
            self._scramble_legs = max(self._scramble_legs - 1, 0)
            self._share = self._share_before = 0.0
        return arrived

    def _next_board(self) -> Board:
        leg = self._legs[0][0]
        return leg if isinstance(leg, Board) else self.board.after(leg)

    def in_flight(self, blend: float, calm: bool) -> dict[Tile, Place]:
        """Where the tiles that are moving are just now."""
        if not self._legs:
            return {}
        leg, then = self._legs[0][0], self._next_board()
        share = self._share_before + (self._share - self._share_before) * blend
        share = 1 if calm else ease(share) if isinstance(leg, Board) else ease_out(share)
        places = {}
        for tile in leg.tiles if isinstance(leg, Board) else leg:
            (row, col), (to_row, to_col) = self.board.place(tile), then.place(tile)
            places[tile] = (row + (to_row - row) * share, col + (to_col - col) * share)
        return places
