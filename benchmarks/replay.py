"""A referee for slider solutions. It shares no code with the game, so it shares no mistakes."""

from collections.abc import Sequence


def replay(cols: int, board: Sequence[int], goal: Sequence[int], tiles: Sequence[int]) -> None:
    """Slide the tiles in turn. ValueError unless each touches the blank and the end is the goal."""
    place = {tile: (cell // cols, cell % cols) for cell, tile in enumerate(board)}
    for number, tile in enumerate(tiles, 1):
        if tile not in place:
            raise ValueError(f"move {number}: there is no tile {tile}")
        (row, col), (blank_row, blank_col) = place[tile], place[0]
        if abs(row - blank_row) + abs(col - blank_col) != 1:
            raise ValueError(f"move {number}: tile {tile} does not touch the blank")
        place[tile], place[0] = place[0], place[tile]
    if sorted(place, key=place.__getitem__) != list(goal):
        raise ValueError("the moves do not end at the goal")
