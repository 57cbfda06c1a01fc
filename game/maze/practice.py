"""Two exercises: predict the ball's next move, and walk the maze yourself."""

from dataclasses import dataclass

from .grid import Cell, Maze, beside
from .story import Obstacle, move, obstacle
from .trace import Trace


@dataclass(frozen=True)
class Mistake:
    way: str
    obstacle: Obstacle | None  # None: that way is open, but another comes first in the order


class Quiz:
    """A point for each move that is predicted at the first try."""

    def __init__(self, trace: Trace, step: int) -> None:
        self.trace = trace
        self.step = step
        self.asked = 0
        self.right = 0
        self.streak = 0
        self.mistake: Mistake | None = None
        self._skip_giving_up()

    @property
    def over(self) -> bool:
        return self.step == self.trace.length

    def guess(self, way: str) -> bool:
        ahead = move(self.trace, self.step + 1)
        picked = beside(ahead.source, way)
        correct = picked == ahead.target
        if self.mistake is None:
            self.asked += 1
            self.right += correct
            self.streak = self.streak + 1 if correct else 0
        if correct:
            self.mistake = None
            self.step += 1
            self._skip_giving_up()
        else:
            self.mistake = Mistake(way, obstacle(self.trace, picked, self.step))
        return correct

    def _skip_giving_up(self) -> None:
        """Backing out of the start leads to no cell, so there is nothing to pick."""
        if not self.over and self.trace.at(self.step + 1) is None:
            self.step += 1


class Walk:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.trail: list[Cell] = [maze.start]

    @property
    def steps(self) -> int:
        return len(self.trail) - 1

    @property
    def arrived(self) -> bool:
        return self.trail[-1] == self.maze.goal

    def go(self, way: str) -> bool:
        ahead = beside(self.trail[-1], way)
        if self.arrived or not self.maze.is_open(ahead):
            return False
        self.trail.append(ahead)
        return True
