"""The board during play: previews, what can be clicked, the last move and the hint."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial, reduce

from labyrinth.art.colors import BLACK, WHITE
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.maze.notation import SPARE, Cell, Entry, Push, parse_place
from labyrinth.model.action import Action
from labyrinth.painting.flags import paint_flags
from labyrinth.painting.layout import BoardLayout
from labyrinth.painting.painter import BoardPainter
from labyrinth.painting.scene import Scene
from labyrinth.painting.tile_painting import paint_tile, tile_tip
from labyrinth.protocol.messages import Hint, Preview, Slide
from labyrinth.sentences import joined
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.picks import HINT_COLOR, cells_to_pick, paint_picks, picks_tiles


def _painter(canvas: Canvas, layout: BoardLayout, controller: Controller) -> BoardPainter:
    acting = controller.acting
    active = None if controller.playback.animations else acting
    return BoardPainter(canvas, layout, controller.appearance, acting, active)


def paint_board_motion(
    canvas: Canvas, layout: BoardLayout, controller: Controller, owners: Mapping[int, Point]
) -> None:
    painter, playback = (
        replace(_painter(canvas, layout, controller), owners=owners),
        controller.playback,
    )
    for animation in playback.animations[:1]:
        animation.paint(painter, playback.elapsed / animation.seconds)
    if canvas.dragged == SPARE and canvas.pointer and controller.spare:
        face = controller.scene.faces[controller.spare]._replace(sides=controller.spare_sides)
        box = Rect.around(canvas.pointer, layout.cell * 0.8)
        canvas.panel(box.moved(3, 5), BLACK, 8, opacity=0.45)
        paint_tile(canvas, controller.appearance, face, box, 0.92)


def paint_live_board(canvas: Canvas, layout: BoardLayout, controller: Controller) -> None:
    painter = _painter(canvas, layout, controller)
    painter.rim()
    painter.coordinates()
    if controller.playback.animations:
        animation = controller.playback.animations[0]
        scene = animation.still
        still = dict.fromkeys(cell for cell in scene.cells if cell not in animation.cells)
        for entry in layout.chassis.entries:
            painter.arrow(entry, opacity=0.35)
        painter.grounds(scene, still)
        painter.contents(scene, still, without=animation.tokens)
        painter.pins(scene, still)
    else:
        _StillBoard(painter, controller).paint()


class _StillBoard:
    def __init__(self, painter: BoardPainter, controller: Controller) -> None:
        self._painter, self._controller = painter, controller
        self._canvas, self._layout = painter.canvas, painter.layout
        self._builder = builder = controller.builder
        self._wanted = builder.kind if controller.ready else None
        self._options = builder.options() if self._wanted else []
        self._hint, self._hinted = controller.shown_hint, controller.hinted
        pointed = self._canvas.pointed
        chosen = [option for option in self._options if pointed == ("choice", option)]
        value = chosen[0] if chosen else controller.meant_by(pointed)
        self._hovered = value if value in self._options else None
        self._tried = self._tried_action() or self._hinted

    def _tried_action(self) -> Action | None:
        """What the pointer would finish, or else the push that the choice so far names."""
        builder, hovered = self._builder, self._hovered
        action = None if hovered is None or builder.tried_push else builder.completed(hovered)
        if action and action.verb != "walk":
            return action
        push = hovered if isinstance(hovered, Push) else builder.tried_push
        return Action("push", push) if push else None

    def paint(self) -> None:
        painter, controller, foreseen = self._painter, self._controller, self._foreseen()
        slides = foreseen["slides"] if foreseen else []
        scene = reduce(Scene.after, slides, controller.scene)
        if foreseen and slides and foreseen["aftermath"]:
            scene = scene.with_aftermath(foreseen["aftermath"])
        cells = dict.fromkeys(scene.cells)
        moves = [] if slides else controller.snapshot["last_move"]
        colors = [pawn.color for pawn in painter.appearance.pawns]
        for move in moves:
            if move["kind"] == "slide" and move["entry"]:
                painter.entry_mark(Entry.parse(move["entry"]), colors[move["seat"]])
        painter.grounds(scene, cells)
        reached = self._choices(scene, previewing=bool(slides))
        self._arrows()
        for move in moves:
            if move["kind"] == "walk":
                painter.trail(
                    scene, list(map(Cell.parse, move["path"])), colors[move["seat"]], 0.55
                )
            elif not move["entry"]:
                for cell in _ends(move):
                    painter.moved_mark(cell, colors[move["seat"]])
        if self._hint and self._hinted and self._tried == self._hinted:
            self._paint_hint(scene, self._hinted, list(map(Cell.parse, self._hint["path"])))
        painter.contents(scene, cells, unreached=cells.keys() - reached if reached else ())
        for slide in slides:
            self._preview(scene, slide)
        paint_flags(painter, scene)
        painter.pawns(scene)
        painter.pins(scene, cells)
        paint_picks(painter, controller, previewing=bool(slides))

    def _foreseen(self) -> Hint | Preview | None:
        if self._hint and self._tried == self._hinted:
            return self._hint
        return self._controller.preview(self._tried) if self._tried else None

    def _reach(self) -> list[Cell]:
        if self._hovered is None or self._builder.tried_push or not self._tried:
            return []
        if (preview := self._controller.preview(self._tried)) is None:
            return []
        if self._builder.kinds[:2] == ("push", "cell"):
            return self._builder.options(self._hovered)
        return list(map(Cell.parse, preview["reach"]))

    def _arrows(self) -> None:
        choosing = self._wanted in ("push", "entry")
        open_entries = {getattr(option, "entry", option) for option in self._options}
        for entry in self._layout.chassis.entries:
            banned = choosing and entry not in open_entries
            # An open arrow explains itself by its preview, which a tooltip would cover.
            asked = banned and entry == self._canvas.pointed
            tip = self._controller.reason_against(entry) if asked else ""
            press, box = partial(self._controller.click, entry), self._layout.arrow(entry)
            if self._canvas.dragged:  # a tile is hard to aim, so the first cell counts too
                box = Rect.around(
                    box.moved(*self._layout.travel(entry, 0.4)).centre, self._layout.cell * 1.36
                )
            pointed = self._canvas.hotspot(
                entry, box, press, tip, focusable=choosing, once=choosing
            )
            opacity = 1 if choosing else 0.35
            self._painter.arrow(entry, opacity=opacity, banned=banned, pointed=pointed and choosing)

    def _choices(self, scene: Scene, *, previewing: bool) -> set[Cell]:
        """Returns the cells that a pawn could go to, if that is what is being chosen or shown."""
        painter, controller, pointed = self._painter, self._controller, self._canvas.pointed
        view, builder = controller.view, self._builder
        color = painter.appearance.pawns[controller.acting or 0].color
        choices, reached = cells_to_pick(controller), set(self._reach())
        walking = controller.ready and view["step"] == "walk" and not builder.of_a_rule
        if walking and controller.actors_cell:
            choices.add(controller.actors_cell)
        if self._wanted != "piece" and not picks_tiles(controller):
            reached |= choices
        painter.tint(scene, sorted(reached), color, 1)
        if (
            isinstance(pointed, Cell)
            and pointed in choices
            and (builder.tried_push or not previewing)
        ):
            painter.outline(self._layout.box(pointed).inset(2), WHITE)
        if walking and isinstance(pointed, Cell) and pointed in choices:
            painter.trail(scene, controller.path_to(pointed), WHITE)
        for cell in sorted({*controller.scene.cells, *choices}):
            names = [view["names"][seat] for seat, at in enumerate(scene.pawns) if at == cell]
            tip = joined("\n", [tile_tip(painter.appearance, scene, cell), ", ".join(names)])
            tip = "" if previewing and cell in choices else tip  # it would cover the preview
            press, live = partial(controller.click, cell), cell in choices
            self._canvas.hotspot(
                cell, self._layout.box(cell), press, tip, focusable=live, once=live
            )
        return reached

    def _paint_hint(self, scene: Scene, action: Action, path: list[Cell]) -> None:
        tokens = self._controller.scene.tokens
        named = [tokens.get(arg, arg) for arg in action.args]
        self._painter.trail(scene, path, HINT_COLOR)
        for cell in (*path[-1:], *(arg for arg in named if isinstance(arg, Cell))):
            self._painter.outline(self._layout.box(cell), HINT_COLOR)

    def _preview(self, scene: Scene, slide: Slide) -> None:
        """The tiles that would move and, for a push, the tile that would drop out."""
        painter, layout, hinted = self._painter, self._layout, self._tried == self._hinted
        color = HINT_COLOR if hinted else WHITE
        if not slide["entry"]:
            for cell in _ends(slide):
                painter.outline(layout.box(cell), color)
            return
        entry = Entry.parse(slide["entry"])
        painter.outline(layout.line(entry), color)
        if hinted:
            painter.outline(layout.arrow(entry).inset(3), color)
        dropped = Rect.around(layout.arrow(entry.opposite).centre, layout.rim * 0.94)
        for move in slide["tiles"]:
            if isinstance(spare := parse_place(move["end"]), str):
                paint_tile(self._canvas, painter.appearance, scene.faces[spare], dropped)


def _ends(slide: Slide) -> list[Cell]:
    ends = [parse_place(move["end"]) for move in slide["tiles"]]
    return [end for end in ends if isinstance(end, Cell)]
