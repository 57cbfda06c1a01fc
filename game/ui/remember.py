"""Drawing that is worked out once and then only repeated."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..core.i18n import language
from .canvas import Canvas, Look
from .pointer import Pointer

P = ParamSpec("P")
T = TypeVar("T")
Drawing = Callable[Concatenate[Canvas, P], T]

_MOST = 96  # of each drawing


def remembered(draw: Drawing[P, T]) -> Drawing[P, T]:
    """For a drawing that depends on its arguments alone: no pointer, no spots, no clipping."""

    @lru_cache(maxsize=_MOST)
    def drawn(
        size: tuple[int, int], look: Look, _: str, *args: Any, **named: Any
    ) -> tuple[Canvas, T]:
        apart = Canvas(size, look, Pointer())
        return apart, draw(apart, *args, **named)

    @wraps(draw)
    def repeat(ui: Canvas, /, *args: P.args, **named: P.kwargs) -> T:
        apart, result = drawn(ui.size, ui.look, language(), *args, **named)  # type: ignore[arg-type]
        ui.page.add(apart.page)
        ui.written += apart.written
        ui.cut += apart.cut
        return result

    return repeat
