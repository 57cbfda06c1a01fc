"""Write the larger built-in mazes. Run as `python -m tools.make_presets`."""

import numpy as np

from game.core.paths import ASSETS
from game.maze.files import save_maze
from game.maze.generate import generate
from game.maze.grid import Maze


def trap() -> Maze:
    """An open field with a pocket that faces the start: what looks nearest is not the way."""
    walls = np.ones((17, 25), bool)
    walls[1:-1, 1:-1] = False
    walls[3, 8:18] = walls[13, 8:18] = walls[3:14, 17] = True
    walls[6:11, 11] = walls[13:, 12] = True
    return Maze(walls, (8, 2), (8, 22))


def main() -> None:
    mazes = {
        "garden": generate("prim", 15, 19, 20).maze,
        "rooms": generate("division", 21, 27, 5).maze,
        "trap": trap(),
        "labyrinth": generate("wilson", 41, 51, 3).maze,
    }
    for name, maze in mazes.items():
        save_maze(maze, ASSETS / "mazes" / f"{name}.txt")


if __name__ == "__main__":
    main()
