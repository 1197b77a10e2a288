"""Shortest walks over any set of links."""

from collections.abc import Callable, Iterable

from labyrinth.maze.notation import Cell

Path = tuple[Cell, ...]
Exits = Callable[[Cell], Iterable[Cell]]


def shortest_paths(exits: Exits, *beginnings: Path) -> dict[Cell, Path]:
    """A path to each cell that can be reached by going on from one of the beginnings."""
    paths: dict[Cell, Path] = {}
    for path in beginnings:
        paths.setdefault(path[-1], path)
    queue = list(paths)
    for cell in queue:
        for other in exits(cell):
            if other not in paths:
                paths[other] = (*paths[cell], other)
                queue.append(other)
    return paths
