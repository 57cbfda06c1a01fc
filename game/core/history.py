"""Undo and redo: a list and a cursor."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T, limit: int) -> None:
        self._states = [first]
        self._cursor = 0
        self._limit = limit

    @property
    def present(self) -> T:
        return self._states[self._cursor]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._states) - 1

    def push(self, state: T) -> None:
        self._states = [*self._states[: self._cursor + 1], state][-self._limit :]
        self._cursor = len(self._states) - 1

    def amend(self, state: T) -> None:
        """Replace the present state, so that a whole drag is one thing to undo."""
        self._states[self._cursor :] = [state]

    def undo(self) -> None:
        self._cursor -= self.can_undo

    def redo(self) -> None:
        self._cursor += self.can_redo
