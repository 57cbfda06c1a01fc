"""Setting up the slider: the game, its picture, and what is kept of both between runs."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from ...core.i18n import Message
from ...core.jobs import Slot
from ...intake import photo_from
from ...openings import Photo, SliderOpening
from ...slider.board import Board
from ...slider.gallery import DEFAULT_PICTURE, PICTURES
from ...slider.records import LEVELS, Records
from ...slider.saving import pack, unpack
from ...slider.scramble import (
    DEFAULT_DIFFICULTY,
    DIFFICULTIES,
    at_distance,
    greatest_distance,
    scramble,
)
from ...slider.session import Challenge, SliderSession
from ..context import Context
from ..views.pictures import Picture

_SAVED = ("games", "slider")


def _reopening(path: str, crop: int) -> Iterator[Photo]:
    yield replace(photo_from(Path(path)), crop=min(max(crop, 0), 100))


class Desk:
    def __init__(self, context: Context, opening: SliderOpening) -> None:
        self._context = context
        self._rng = Random()
        self._photo = Slot(context.jobs)
        self.records = Records(context.store)
        self.picture: Picture = DEFAULT_PICTURE
        self.exact_distance: int | None = None  # for scrambles, in place of a difficulty
        usual = Board.ordered(3, 3)
        resumed = None if opening.board else self._resume()
        self.game = resumed or SliderSession(context.jobs, usual, usual)
        self.open(opening)
        if opening.picture is None:
            self._restore_picture()
        self.new_record = False
        self.won_with_help = self.game.helped  # as it stood then: a recording afterwards is no help
        self._was_won = self.game.won
        # A board that was only looked at does not replace the game that was saved.
        self._untouched = None if resumed else self.game.board

    @property
    def difficulty(self) -> str:
        chosen = self._context.prefs.now.difficulty
        return chosen if chosen in DIFFICULTIES else DEFAULT_DIFFICULTY

    def _resume(self) -> SliderSession | None:
        store = self._context.store
        saved = store.section(_SAVED[0]).get(_SAVED[1])
        try:
            return None if saved is None else unpack(self._context.jobs, saved)
        except ValueError:
            store.set_aside()
            store.put(*_SAVED, None)
            return None

    def _restore_picture(self) -> None:
        chosen = self._context.prefs.now.picture
        if chosen in PICTURES:
            self.picture = chosen
        elif chosen and not os.path.isfile(chosen):
            self._context.prefs.change(picture="")
            self._context.notify(Message("{name} is not a file", name=chosen), warning=True)
        elif chosen:
            self._photo.start(
                partial(_reopening, chosen, self._context.prefs.now.crop),
                partial(setattr, self, "picture"),
            )

    def keep(self) -> None:
        if self.game.board != self._untouched or self.game.started:
            self._untouched = None
            self._context.store.put(*_SAVED, pack(self.game))

    def open(self, opening: SliderOpening) -> None:
        game, board = self.game, opening.board
        if opening.picture is not None:
            self.choose_picture(opening.picture)
        if board:
            goal = opening.goal or self.goal_for(board.rows, board.cols)
            game.begin(board, goal, opening.challenge)
            if opening.plan:
                game.advisor.learn(board, opening.plan.tiles, opening.plan.lower_bound)

    def goal_for(self, rows: int, cols: int) -> Board:
        """The present goal if it has this shape, else the usual one."""
        goal = self.game.goal
        return goal if (goal.rows, goal.cols) == (rows, cols) else Board.ordered(rows, cols)

    def choose_picture(self, picture: Picture) -> None:
        self._photo.cancel()
        self.picture = picture
        self._context.prefs.change(picture=picture if isinstance(picture, str) else picture.path)
        if isinstance(picture, Photo):
            self._context.prefs.change(crop=picture.crop)
            self._context.prefs.remember_file(picture.path)

    def scramble(self, goal: Board | None = None) -> None:
        goal = goal or self.game.goal
        if self.exact_distance and self.exact_distance <= greatest_distance(goal):
            slides, challenge = at_distance(goal, self.exact_distance, self._rng), Challenge()
        else:
            slides = scramble(goal, self.difficulty, self._rng)
            challenge = Challenge(self.difficulty)
        self.game.scramble(goal, slides, challenge)

    def play_level(self, number: int) -> None:
        level = LEVELS[number]
        goal = Board.ordered(level.rows, level.cols)
        self.game.scramble(goal, level.scramble(), Challenge(level=number))

    def count_win(self) -> None:
        """Enter a win in the records, once."""
        game, challenge = self.game, self.game.challenge
        if game.won and not self._was_won:
            self.new_record, self.won_with_help = False, game.helped
            if challenge.difficulty and not game.helped:
                self.new_record = self.records.enter(
                    game.goal, challenge.difficulty, game.moves, game.seconds
                )
            if challenge.level is not None and not game.helped:
                self.records.award(challenge.level, LEVELS[challenge.level].stars(game.moves))
        self._was_won = game.won
