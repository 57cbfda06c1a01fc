"""The panels beside the maze: counters, code, and the stack, queue or heap."""

from ...core.i18n import tr
from ...maze.grid import Cell
from ...maze.search import Search
from ...maze.shortest import Shortest
from ...maze.trace import Method, Trace, Waiting
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.remember import remembered
from ...ui.theme import BODY, CAPTION, CODE, CONTROL, HEADING, SMALL, STRONG, Type
from ...ui.widgets import UNKNOWN, button, button_width, counter, panel
from . import words

_FRAME_HEIGHT, _FRAME_GAP = 26, 4
_FRAME = Type(CODE.face, 14.5)
_LARGE_STRONG, _LARGE_BODY = Type(STRONG.face, 23), Type(BODY.face, 19)


def draw_counters(
    ui: Canvas, places: list[Box], trace: Trace | None, step: int, shortest: Shortest | None
) -> None:
    theme = ui.theme
    waiting, finished = (int(trace.depth[step]), trace.finished_by(step)) if trace else (0, 0)
    if trace and step >= trace.length:
        first = (tr("Path"), words.figure(trace.steps), theme.path)
    elif trace and not trace.has_ball:
        first = (tr("Frontier"), f"{waiting:,}", theme.frontier)
    else:
        first = (tr("Path so far"), f"{waiting - 1:,}" if trace else UNKNOWN, theme.path)
    counter(ui, places[0], *first)
    if trace and not trace.has_ball:
        counter(ui, places[1], tr("Visited"), f"{finished:,}", theme.frontier)
    else:
        counter(
            ui, places[1], tr("Dead ends"), f"{finished:,}" if trace else UNKNOWN, theme.dead_end
        )
    counter(ui, places[2], tr("Shortest"), words.figure(shortest.steps) if shortest else UNKNOWN)


@remembered
def draw_narration(ui: Canvas, box: Box, said: tuple[str, str], large: bool = False) -> None:
    _, first = box.cut_bottom(SMALL.size * 1.4, 0)
    rest = ui.paragraph(said[0], first, _LARGE_STRONG if large else STRONG)
    top = rest.y + (8 if large else 1)
    rest = Box(box.x, top, box.w, box.bottom - top)
    ui.paragraph(said[1], rest, _LARGE_BODY if large else BODY, ui.theme.dim)


def draw_no_path(ui: Canvas, board: Box) -> None:
    """At the top, where it hides only the outer wall."""
    banner = board.centred(ui.width(tr("No path"), HEADING) + 48, 40)._replace(y=board.y + 2)
    ui.fill(banner, ui.theme.background, ui.theme.dead_end, 14, rim=3)
    ui.text(tr("No path"), banner, HEADING, ui.theme.dead_end, "centre")


def draw_code(ui: Canvas, box: Box, method: Method, running: str, said: tuple[str, str]) -> None:
    story, code = panel(ui, box, tr("Code")).cut_bottom(min(box.h * 0.2, 76), 14)
    _draw_listing(ui, code, method, running)
    ui.fill(Box(story.x, story.y - 8, story.w, 2), ui.theme.edge, radius=1)
    draw_narration(ui, story, said)


@remembered
def _draw_listing(ui: Canvas, code: Box, method: Method, running: str) -> None:
    theme, lines = ui.theme, words.listing(method)
    height = min(code.h / len(lines), 34)
    widest = max(ui.width(line, CODE) for _, line in lines)
    size = min(CODE.size, height * 0.72, CODE.size * (code.w - 4) / widest - 0.5)
    for role, line in lines:
        row, code = code.cut_top(height, 0)
        colour = theme.text
        if role and role == running:
            colour = theme.dead_end if role in ("retreat", "fail", "refuse") else theme.path
            ui.fill(row.inset(-6, 0), theme.tint(colour), colour, 7)
        ui.text(line, row, Type(CODE.face, size), theme.dim if line[0] == "#" else colour)


def waiting_width(ui: Canvas, trace: Trace) -> float:
    """The least in which this maze's longest entry, and the count, can be read."""
    maze = trace.maze
    entry = f"{maze.rows, maze.cols}" + (f" {maze.rows * maze.cols}" if trace.search.rank else "")
    caption = f"{words.holder_name(trace.method)} · {trace.deepest:,}".upper()
    return max(ui.width(entry, _FRAME) * 0.76, ui.width(caption, CAPTION) * 0.8) + 32


def draw_waiting(ui: Canvas, box: Box, trace: Trace, step: int) -> Cell | None:
    """The next to be taken is at the top. Gives the cell that is being pointed at."""
    count = int(trace.depth[step])
    room = panel(ui, box, f"{words.holder_name(trace.method)} · {count:,}").inset(-5, 0)
    pitch = _FRAME_HEIGHT + _FRAME_GAP
    fit = int((room.h + _FRAME_GAP) / pitch)
    shown = tuple(trace.waiting_at(step, fit - (count > fit)))
    rows = [Box(room.x, room.y + n * pitch, room.w, _FRAME_HEIGHT) for n in range(len(shown) + 1)]
    _draw_entries(ui, tuple(rows), shown, count, trace.search)
    pointed = None
    for number, (entry, row) in enumerate(zip(shown, rows, strict=False)):
        touch = ui.spot(f"frame {number}", row, lambda: None)
        if touch.hover or touch.focus:
            pointed = entry.cell
            ui.fill(row, None, ui.theme.text, 6, rim=2)
    return pointed


@remembered
def _draw_entries(
    ui: Canvas, rows: tuple[Box, ...], shown: tuple[Waiting, ...], count: int, search: Search
) -> None:
    theme, calls = ui.theme, search.has_ball
    # All in one size and one form, which the longest decides.
    longest = max((f"explore{entry.cell}" for entry in shown), key=len, default="")
    shrink = min((rows[0].w - 16) / ui.width(longest, _FRAME), 1)
    named = calls and shrink > 0.8
    style = Type(_FRAME.face, (ui.px(_FRAME.size) * shrink // 1) / ui.scale) if named else _FRAME
    for number, (entry, row) in enumerate(zip(shown, rows, strict=False)):
        ink = theme.path if calls else theme.goal if entry.from_goal else theme.frontier
        fill, ink = (theme.ball, theme.ink) if number == 0 else (theme.tint(ink), ink)
        ui.fill(row, fill, radius=6)
        label = row.inset(7, 0)
        if search.rank:
            label, rank = label.cut_left(label.w - ui.width(str(entry.rank), _FRAME), 0)
            ui.text(str(entry.rank), rank, _FRAME, ink, "right")
        elif entry.from_goal:
            flag, label = label.cut_right(14, 2)
            ui.icon("flag", flag, ink, 14)
        ui.text(f"explore{entry.cell}" if named else str(entry.cell), label, style, ink)
    if count > len(shown):
        ui.text(tr("{n:,} more", n=count - len(shown)), rows[-1], SMALL, theme.dim, "centre")


def draw_welcome(ui: Canvas, box: Box, text: str, run: Action, code: Action) -> None:
    """The first view: one thing to do."""
    inside = panel(ui, box)
    column = inside.centred(min(inside.w - 20, 420), min(inside.h - 16, 250))
    line, column = column.cut_top(34, 6)
    ui.text(tr("Press Space"), line, Type(HEADING.face, 30), align="centre")
    second, column = column.cut_bottom(CONTROL, 12)
    first, column = column.cut_bottom(54, 10)
    ui.paragraph(text, column, Type(BODY.face, 18), ui.theme.dim, "centre")
    button(ui, first.centred(220, first.h), run, "welcome")
    button(ui, second.centred(max(button_width(ui, code), 220), second.h), code, "welcome code")
