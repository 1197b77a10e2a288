"""The board during play: previews, what can be clicked, the last move and the hint."""

from functools import partial

from labyrinth.art.colors import WHITE
from labyrinth.host.messages import Slide
from labyrinth.maze.notation import SPARE, Cell, Entry, Push
from labyrinth.sentences import joined, say
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import paint_ground, paint_print, tile_tip
from labyrinth.window.play.controller import Controller
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect

HINT_COLOR = "#39e6ff"


def _painter(canvas: Canvas, layout: BoardLayout, controller: Controller) -> BoardPainter:
    view = controller.view
    active = None if controller.playback.animations or view["actor"] is None else view["turn_seat"]
    return BoardPainter(canvas, layout, controller.appearance, controller.seeker, active)


def paint_board_motion(canvas: Canvas, layout: BoardLayout, controller: Controller) -> None:
    for animation in controller.playback.animations[:1]:
        animation.paint(
            _painter(canvas, layout, controller), controller.playback.elapsed / animation.seconds
        )


def paint_live_board(canvas: Canvas, layout: BoardLayout, controller: Controller) -> None:
    painter = _painter(canvas, layout, controller)
    painter.rim()
    painter.coordinates()
    if controller.playback.animations:
        animation = controller.playback.animations[0]
        still = dict.fromkeys(cell for cell in layout.frame.cells if cell not in animation.cells)
        for entry in layout.frame.entries:
            painter.arrow(entry, opacity=0.35)
        painter.grounds(animation.scene, still)
        painter.contents(animation.scene, still, without=animation.tokens)
    else:
        _StillBoard(painter, controller).paint()


class _StillBoard:
    def __init__(self, painter: BoardPainter, controller: Controller) -> None:
        self._painter, self._controller = painter, controller
        self._canvas, self._layout = painter.canvas, painter.layout
        self._wanted = controller.builder.kind if controller.ready else None
        self._options = controller.builder.options() if self._wanted in ("push", "cell") else []
        self._hint = controller.shown_hint
        self._hinted = controller.hinted_push
        pointed = self._canvas.pointed
        hovered = Push(pointed, controller.spare_sides) if isinstance(pointed, Entry) else None
        self._hovered = hovered if hovered in self._options else None
        self._push: Push | None = self._hovered or controller.builder.tried_push or self._hinted

    def paint(self) -> None:
        painter, controller, slide = self._painter, self._controller, self._slide()
        push = self._push if slide else None
        scene = controller.scene.after(slide) if slide else controller.scene
        cells = dict.fromkeys(scene.frame.cells)
        moves = [] if slide else controller.snapshot["last_move"]
        colors = [pawn.color for pawn in painter.appearance.pawns]
        for move in moves:
            if move["kind"] == "slide":
                painter.entry_mark(Entry.parse(move["entry"]), colors[move["seat"]])
        self._arrows()
        painter.grounds(scene, cells)
        self._choices(scene)
        for move in moves:
            if move["kind"] == "walk":
                painter.trail(list(map(Cell.parse, move["path"])), colors[move["seat"]])
        if self._hint and push == self._hinted:
            path = list(map(Cell.parse, self._hint["path"]))
            painter.trail(path, HINT_COLOR)
            for cell in path[-1:]:
                painter.outline(self._layout.box(cell), HINT_COLOR)
        painter.contents(scene, cells)
        if push:
            self._preview(scene, push)
        painter.flags(scene)
        painter.pawns(scene)

    def _slide(self) -> Slide | None:
        if self._hint and self._push == self._hinted:
            return self._hint["slide"]
        preview = self._controller.preview(self._push) if self._push else None
        return preview["slide"] if preview else None

    def _reach(self, push: Push) -> list[Cell]:
        builder, preview = self._controller.builder, self._controller.preview(push)
        if preview is None:
            return []
        if builder.from_a_button:
            return [cell for cell in builder.options(push) if isinstance(cell, Cell)]
        return list(map(Cell.parse, preview["reach"]))

    def _arrows(self) -> None:
        open_entries = {push.entry for push in self._options} if self._wanted == "push" else None
        for entry in self._layout.frame.entries:
            banned = open_entries is not None and entry not in open_entries
            # An open arrow explains itself by its preview, which a tooltip would cover.
            tip = say("Closed for now. Click to see why.") if banned else ""
            press = partial(self._controller.click_entry, entry)
            box = self._layout.arrow(entry)
            pointed = self._canvas.hotspot(
                entry, box, press, tip, focusable=open_entries is not None
            )
            opacity = 1 if open_entries is not None else 0.35
            self._painter.arrow(
                entry, opacity=opacity, banned=banned, pointed=pointed and opacity == 1
            )

    def _choices(self, scene: Scene) -> None:
        painter, controller, pointed = self._painter, self._controller, self._canvas.pointed
        view = controller.view
        color = painter.appearance.pawns[view["turn_seat"]].color
        choices: set[Cell] = set(self._options) if self._wanted == "cell" else set()
        walking = (
            controller.ready and view["step"] == "walk" and not controller.builder.from_a_button
        )
        if walking and controller.actors_cell:
            choices.add(controller.actors_cell)
        painter.tint(scene, sorted(choices), color, 1)
        if isinstance(pointed, Cell) and pointed in choices:
            painter.outline(self._layout.box(pointed).inset(2), WHITE)
        if self._hovered:
            painter.tint(scene, self._reach(self._hovered), color, 0.75)
        if walking and isinstance(pointed, Cell) and pointed in choices:
            painter.trail(controller.path_to(pointed), WHITE)
        for cell in scene.frame.cells:
            names = [view["names"][seat] for seat, at in enumerate(scene.pawns) if at == cell]
            tip = joined("\n", [tile_tip(painter.appearance, scene, cell), ", ".join(names)])
            press = partial(controller.click_cell, cell)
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
        paint_ground(self._canvas, painter.appearance, scene.faces[SPARE], dropped)
        paint_print(self._canvas, painter.appearance, scene.faces[SPARE], dropped, scene.sought)
