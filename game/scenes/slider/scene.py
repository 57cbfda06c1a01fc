"""The slider scene: slide, scramble, take a hint, or watch it solve itself."""

from dataclasses import dataclass
from functools import partial

from ...core.i18n import Message, tr
from ...openings import SliderOpening
from ...slider.board import OPPOSITE, Tile
from ...slider.notation import board_text
from ...slider.records import LEVELS
from ...slider.session import pace_for
from ...slider.table import TABLE_CELLS
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.confetti import CONFETTI_SECONDS, confetti
from ...ui.layout import Box
from ...ui.pointer import Spot
from ...ui.theme import BUTTON, SMALL, SMALL_CONTROL
from ...ui.widgets import UNKNOWN, button_row, panel
from ..context import Context, switch
from ..screen import Screen
from ..views.slider_view import Frame, draw_completed, draw_hint, draw_moving, ring
from ..views.tile_motion import TileMotion
from . import panels, words
from .arrange import ArrangeScreen
from .desk import Desk
from .gallery import PictureDialog
from .hand import Hand
from .layers import LayerCounts, draw_chart
from .levels import LevelsDialog
from .new_game import NewGameDialog
from .watch import WatchScreen

# An arrow names the way in which the tile goes; the blank goes the other way.
_BLANK_WAYS = {"Left": "R", "Right": "L", "Up": "D", "Down": "U"}


@dataclass(frozen=True)
class Layout:
    board: Box
    counters: Box
    advice: Box
    search: Box
    goal: Box


def layout(box: Box, with_chart: bool) -> Layout:
    side, board = box.cut_right(min(max(box.w * 0.46, 430), 680), 12)
    counters, side = side.cut_top(72 if box.h > 520 else 60)
    advice, side = side.cut_top(min(side.h * 0.5, 300))
    goal, search = side.cut_right(side.w * (0.38 if with_chart else 0.45))
    return Layout(board, counters, advice, search, goal)


class SliderScene(Screen):
    game = "slider"

    def __init__(self, context: Context, opening: SliderOpening | None) -> None:
        super().__init__(context)
        self.desk = Desk(context, opening or SliderOpening())
        self.session = self.desk.game
        self.session.changes.clear()
        self.motion = TileMotion(self.session.board)
        self.board_only = False
        self._hand = Hand(self.push)
        self._layers = LayerCounts(context.jobs)
        self._since_won = CONFETTI_SECONDS if self.session.won else 0.0
        self._clock = 0.0

    def heading(self) -> str:
        return tr("Slider").upper()

    def title(self) -> str:
        return words.window_title(self.session)

    def about(self) -> str:
        return tr(
            "Click or drag a tile in line with the blank, or use the arrows. A search from the goal"
            " tells how many moves are left, and a hint is a move that lowers that number by one."
            " Where the fewest cannot be proved, you see the best plan found and a lower bound."
        )

    def open(self, opening: SliderOpening) -> None:
        self.desk.open(opening)
        self._catch_up()

    def _to_record(self) -> SliderOpening:
        """From here to the goal; after a win, the whole game's solution."""
        game = self.session
        game.reveal()
        board, plan = (game.start, game.best_possible) if game.won else (game.board, game.plan)
        return SliderOpening(board, game.goal, self.desk.picture, plan)

    # For pictures and recordings

    @property
    def length(self) -> int:
        return len(plan.tiles) if (plan := self.session.plan) else 0

    @property
    def finished(self) -> bool:
        return not self.session.auto and self.motion.settled

    def show_step(self, step: int) -> None:
        self.session.restart()
        for _ in range(step):
            self.session.step()
        self.session.hinting = step > 0
        self.session.changes.clear()
        self.motion.snap(self.session.board)
        self._since_won = CONFETTI_SECONDS if self.session.won else 0.0

    def play_within(self, seconds: float) -> float:
        pace = min(pace_for(self.length), seconds / max(self.length, 1))
        self.session.toggle_auto(pace)
        return pace * self.length

    def actions(self) -> list[Action]:
        context, game, desk = self.context, self.session, self.desk
        can_solve, small = game.solvable and not game.solved, game.board.cells <= TABLE_CELLS
        moves = {
            "Left": tr("Slide left"),
            "Right": tr("Slide right"),
            "Up": tr("Slide up"),
            "Down": tr("Slide down"),
        }
        excuse = (
            Message("Already solved. N scrambles it.")
            if game.solved
            else Message("This cannot be solved")
        )
        level = game.challenge.level
        onward = level is not None and level + 1 < len(LEVELS) and game.won
        return [
            Action(
                tr("Pause") if game.auto else tr("Solve"),
                "Space",
                game.toggle_auto,
                can_solve,
                bar=10,
                primary=True,
                excuse=excuse,
            ),
            Action(tr("Hint"), "H", self._hint, can_solve, bar=8, excuse=excuse),
            Action(tr("Scramble"), "N", desk.scramble, bar=9, primary=not can_solve),
            Action(tr("Undo"), "U Ctrl+Z", game.undo, bool(game.done), bar=5, repeats=True),
            Action(
                words.size_name(game.goal),
                "G",
                lambda: NewGameDialog(context, desk).open(),
                bar=4,
                meaning=tr("Size and difficulty"),
            ),
            Action(tr("Picture"), "P", lambda: PictureDialog(context, desk).open(), bar=3),
            Action(tr("Levels"), "L", lambda: LevelsDialog(context, desk).open(), bar=2),
            *(
                [Action(tr("Next level"), "J Enter", partial(desk.play_level, (level or 0) + 1))]
                if onward
                else []
            ),
            *(
                Action(label, key, partial(self._arrow, key), listed=False)
                for key, label in moves.items()
            ),
            Action(tr("Redo"), "Y Ctrl+Y", game.redo, bool(game.undone), repeats=True),
            Action(tr("Restart"), "R", game.restart, game.started or bool(game.done)),
            switch(context, tr("Numbers"), "V", "tile_numbers"),
            Action(
                tr("Type a board"), "E", lambda: context.stage.push(ArrangeScreen(context, desk))
            ),
            Action(
                tr("Watch the search"),
                "W",
                self._watch,
                small and not game.solved,
                excuse=excuse if small else Message("The search can be watched on up to 9 cells."),
            ),
            context.record(self._to_record),
            Action(tr("Copy the board"), "Ctrl+C", lambda: self.copy(board_text(game.board))),
            Action(
                tr("Copy the solution"),
                "Ctrl+L",
                self._copy_solution,
                can_solve and game.plan is not None,
            ),
        ]

    def push(self, tile: Tile, head_start: float = 0.0) -> None:
        self._catch_up()
        if self.session.push(tile):
            self._catch_up(head_start)
        else:
            self._refuse(tile)

    def _refuse(self, tile: Tile) -> None:
        self.motion.shake(tile)
        self.context.audio.play("blocked")

    def _arrow(self, key: str) -> None:
        """With no tile to come that way, the one at the other side of the blank shakes."""
        board, way = self.session.board, _BLANK_WAYS[key]
        if tile := board.beside_blank(way):
            self.push(tile)
        elif tile := board.beside_blank(OPPOSITE[way]):
            self._catch_up()
            self._refuse(tile)

    def _hint(self) -> None:
        self.session.ask_for_hint()
        self.context.audio.play("hint")

    def _watch(self) -> None:
        self.session.reveal()
        self.session.auto = False
        self._layers.try_again()
        self.context.stage.push(WatchScreen(self.context, self.session, self._layers))

    def _copy_solution(self) -> None:
        if plan := self.session.plan:
            self.session.reveal()
            self.copy(" ".join(map(str, plan.tiles)))

    def _catch_up(self, head_start: float = 0.0) -> None:
        self.desk.count_win()
        self.motion.follow(self.session.changes, head_start)

    @property
    def _complete(self) -> bool:
        return self.session.won and self.motion.settled

    @property
    def moving(self) -> bool:
        game, plan = self.session, self.session.plan
        thinking = game.advisor.solver.running and not (plan and plan.optimal)
        celebrating = self._complete and self._since_won < CONFETTI_SECONDS
        return self.motion.moving or bool(game.changes) or game.auto or celebrating or thinking

    def leave(self) -> None:
        self.session.auto = False
        self.session.advisor.rest()

    def enter(self) -> None:
        self.session.think()

    def tick(self, seconds: float) -> None:
        game, second = self.session, int(self.session.seconds)
        self._clock += seconds
        self._catch_up()
        if not self.motion.scrambling:
            game.tick(seconds)
        self._catch_up()
        if self.motion.tick(seconds):
            self.context.audio.play("slide", 0.5)
        if self._complete and self._since_won == 0:
            self.context.audio.play("win")
        self._since_won = self._since_won + seconds if self._complete else 0.0
        self.context.stage.stale |= int(game.seconds) != second

    def draw(self, ui: Canvas) -> None:
        self._catch_up()
        if self.board_only:
            ui.page.fill(ui.theme.panel, ui.page.rect)
            self._draw_board(ui, ui.box.inset(12))
        else:
            super().draw(ui)

    def _draw_board(self, ui: Canvas, box: Box) -> Frame:
        game, motion, picture = self.session, self.motion, self.desk.picture
        frame = Frame.within(ui, box, game.board)
        numbers = self.context.prefs.now.tile_numbers
        draw_moving(
            ui, frame, motion, game.goal, picture, numbers, self._hand.carried(motion.board)
        )
        pointed = frame.tile_at(ui.pointer.at, game.board)
        if self._complete:
            draw_completed(ui, frame, game.goal, picture, self._since_won)
        elif motion.settled and not ui.pointer.held:
            if pointed and game.board.run_to(pointed) and not ui.pointer.keyboard:
                ring(ui, frame, game.board.place(pointed), ui.theme.text, 2)
            if game.hint:
                draw_hint(ui, frame, game.board, game.hint)
        ui.spots.append(
            Spot("board", frame.rect, drag=lambda d: self._hand.drag(d, frame, game.board))
        )
        return frame

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        game, places, picture = (
            self.session,
            layout(box, self.session.board.cells <= TABLE_CELLS),
            self.desk.picture,
        )
        strip, inside = panel(ui, places.board).cut_bottom(SMALL_CONTROL, 10)
        frame = self._draw_board(ui, inside.inset(0, 2))
        name, strip = strip.cut_left(ui.width(words.game_name(game), BUTTON))
        ui.text(words.game_name(game), name, BUTTON, ui.theme.dim)
        button_row(ui, strip, [actions[key] for key in ("R", "Y", "V", "F9")])
        scrambling = self.motion.scrambling
        panels.draw_counters(
            ui, places.counters, game, self.motion.board if scrambling else game.board
        )
        if not game.solvable:
            panels.draw_unsolvable(ui, places.advice, game, [actions["E"], actions["N"]])
        elif game.won:
            offers = [actions[key] for key in ("J", "N", "L") if key in actions][:2]
            panels.draw_win(ui, places.advice, self.desk, offers)
        elif game.solved:
            panels.draw_invitation(ui, places.advice, [actions["N"], actions["L"]])
        else:
            panels.draw_options(ui, places.advice, game, picture, self.push)
        if game.board.cells <= TABLE_CELLS:
            self._draw_layers(ui, places.search, actions["W"])
        else:
            panels.draw_proof(ui, places.search, game, self._clock)
        panels.draw_goal(ui, places.goal, game, picture, self.context.prefs.now.tile_numbers)
        if self._complete:
            confetti(ui, ui.rect(places.board), frame.rect.center, self._since_won)

    def _draw_layers(self, ui: Canvas, box: Box, watch: Action) -> None:
        """At the goal, or with no way to it, this shows every board that can be reached."""
        game, plan = self.session, self.session.plan
        inside = panel(ui, box, tr("Boards searched, layer by layer"))
        if box.h > 230:
            row, inside = inside.cut_bottom(SMALL_CONTROL, 6)
            button_row(ui, row, [watch])
        counts = self._layers.around(game.board)
        if counts is None:
            ui.text(UNKNOWN, inside, SMALL, ui.theme.dim, "centre")
        elif plan and plan.tiles:
            draw_chart(
                ui, inside, counts[: len(plan.tiles) + 1], len(plan.tiles) + 1, len(plan.tiles)
            )
        else:
            draw_chart(ui, inside, counts, len(counts), 0 if plan else None)
