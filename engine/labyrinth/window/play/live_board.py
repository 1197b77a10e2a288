"""The board during play: previews, what can be clicked, the last move and the hint."""

from functools import partial

from labyrinth.art.colors import WHITE
from labyrinth.maze.notation import SPARE, Cell, Entry, Push
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import paint_ground, paint_print, tile_tip
from labyrinth.window.play.controller import Table
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect

HINT_COLOR = "#39e6ff"


def _painter(canvas: Canvas, layout: BoardLayout, table: Table) -> BoardPainter:
    session = table.session
    active = (
        None if table.animations or session.moment.actor is None else session.view()["turn_seat"]
    )
    return BoardPainter(canvas, layout, session.cast, session.seeker, active)


def paint_board_motion(canvas: Canvas, layout: BoardLayout, table: Table) -> None:
    for animation in table.animations[:1]:
        animation.paint(_painter(canvas, layout, table), table.elapsed / animation.seconds)


def paint_table_board(canvas: Canvas, layout: BoardLayout, table: Table) -> None:
    painter = _painter(canvas, layout, table)
    painter.rim()
    painter.coordinates()
    if table.animations:
        animation = table.animations[0]
        still = dict.fromkeys(cell for cell in layout.frame.cells if cell not in animation.cells)
        for entry in layout.frame.entries:
            painter.arrow(entry, opacity=0.35)
        painter.grounds(animation.scene, still)
        painter.contents(animation.scene, still, without=animation.tokens)
    else:
        _StillBoard(painter, table).paint()


class _StillBoard:
    def __init__(self, painter: BoardPainter, table: Table) -> None:
        self._painter, self._table = painter, table
        self._canvas, self._layout = painter.canvas, painter.layout
        self._wanted = table.asking.kind if table.ready else None
        self._options = table.asking.options() if self._wanted in ("push", "cell") else []
        self._hint = table.shown_hint()
        self._hinted = (
            next((a.args[0] for a in self._hint.actions if a.verb == "push"), None)
            if self._hint
            else None
        )
        pointed = self._canvas.pointed
        hovered = Push(pointed, table.spare_sides) if isinstance(pointed, Entry) else None
        self._hovered = hovered if hovered in self._options else None
        self._push: Push | None = self._hovered or table.asking.tried_push or self._hinted

    def paint(self) -> None:
        painter, table, push = self._painter, self._table, self._push
        scene = table.scene().pushed(push) if push else table.scene()
        cells = dict.fromkeys(scene.frame.cells)
        moves = {} if push else table.session.last_moves()
        if "pushed" in moves:
            painter.entry_mark(
                moves["pushed"].args[0].entry, painter.cast.pawns[moves["pushed"].seat].color
            )
        self._arrows()
        painter.grounds(scene, cells)
        self._choices(scene)
        if "walked" in moves:
            painter.trail(moves["walked"].path, painter.cast.pawns[moves["walked"].seat].color)
        if self._hint and push == self._hinted:
            painter.trail(self._hint.path, HINT_COLOR)
            for cell in self._hint.path[-1:]:
                painter.outline(self._layout.box(cell), HINT_COLOR)
        painter.contents(scene, cells)
        if push:
            self._preview(scene, push)
        painter.flags(scene)
        painter.pawns(scene)

    def _arrows(self) -> None:
        open_entries = {push.entry for push in self._options} if self._wanted == "push" else None
        for entry in self._layout.frame.entries:
            banned = open_entries is not None and entry not in open_entries
            # An open arrow explains itself by its preview, which a tooltip would cover.
            tip = "Closed for now. Click to see why." if banned else ""
            press = partial(self._table.click_entry, entry)
            box = self._layout.arrow(entry)
            pointed = self._canvas.hotspot(
                entry, box, press, tip, focusable=open_entries is not None
            )
            opacity = 1 if open_entries is not None else 0.35
            self._painter.arrow(
                entry, opacity=opacity, banned=banned, pointed=pointed and opacity == 1
            )

    def _choices(self, scene: Scene) -> None:
        painter, table, pointed = self._painter, self._table, self._canvas.pointed
        session = table.session
        walker = session.view()["turn_seat"]
        color = painter.cast.pawns[walker].color
        choices: set[Cell] = set(self._options) if self._wanted == "cell" else set()
        walking = (
            table.ready and session.view()["step"] == "walk" and not table.asking.from_a_button
        )
        if walking:
            choices.add(scene.pawns[session.moment.state.step.seat])
        painter.tint(scene, sorted(choices), color, 1)
        if isinstance(pointed, Cell) and pointed in choices:
            painter.outline(self._layout.box(pointed).inset(2), WHITE)
        if self._hovered:
            painter.tint(scene, table.reach_after(self._hovered), color, 0.75)
        if walking and isinstance(pointed, Cell) and pointed in choices:
            painter.trail(session.path_to(pointed), WHITE)
        for cell in scene.frame.cells:
            names = [
                session.view()["names"][seat] for seat, at in enumerate(scene.pawns) if at == cell
            ]
            tip = "\n".join(filter(None, [tile_tip(painter.cast, scene, cell), ", ".join(names)]))
            press = partial(table.click_cell, cell)
            self._canvas.hotspot(
                cell, self._layout.box(cell), press, tip, focusable=cell in choices
            )

    def _preview(self, scene: Scene, push: Push) -> None:
        """The line that would move, and the tile that would drop out of it."""
        painter, layout = self._painter, self._layout
        color = HINT_COLOR if push == self._hinted else WHITE
        painter.outline(layout.line(push.entry), color)
        if push == self._hinted:
            painter.outline(layout.arrow(push.entry).inset(3), color)
        dropped = Rect.around(layout.arrow(push.entry.opposite).centre, layout.rim * 0.94)
        paint_ground(self._canvas, painter.cast, scene.faces[SPARE], dropped)
        paint_print(self._canvas, painter.cast, scene.faces[SPARE], dropped, scene.sought)
