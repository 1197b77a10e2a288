"""Choosing the layout of a board."""

from collections.abc import Iterable
from functools import lru_cache

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, names_an_entry
from labyrinth.model.action import Action
from labyrinth.model.view import View
from labyrinth.scene.growing import fitted_layout
from labyrinth.scene.layout import Layout
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.trays import trays_of


def arrows_named(actions: Iterable[Action]) -> set[str]:
    """Those that rules offer as an `entry`, which need not be on a line that slides."""
    return {str(arg) for action in actions for arg in action.args if isinstance(arg, Entry)}


def layout_of(
    view: View, also: Iterable[str] = (), viewer: int | None = None, offered: Iterable[str] = ()
) -> Layout:
    """`offered` are the arrows that may be picked."""
    if view["grows"]:
        return fitted_layout(view, also)
    rows, lists = view["board"], (view["entries"], view["holes"], view["wraps"])
    flagged = (mark["at"] or "" for mark in view["marks"] if mark["kind"] == "flag")
    arrows = {*offered, *filter(names_an_entry, flagged)}
    tracks = sorted(arrows - {*view["entries"]})
    layout = _layout(len(rows), len(rows[0]), view["shape"], *map(tuple, (*lists, tracks)))
    return trays_of(layout.chassis, view, viewer) or layout


@lru_cache(maxsize=32)
def _layout(
    rows: int,
    columns: int,
    shape: str,
    entries: tuple[str, ...],
    holes: tuple[str, ...],
    wraps: tuple[str, ...],
    tracks: tuple[str, ...],
) -> Layout:
    lines, empty = tuple(map(Entry.parse, entries)), frozenset(map(Cell.parse, holes))
    chassis = Chassis(rows, columns, lines, holes=empty, wraps=wraps, shape=shape)
    if shape == "round":
        return RoundLayout(chassis)
    return Layout(chassis, tracks=map(Entry.parse, tracks))
