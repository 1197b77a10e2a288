"""The board during play: previews, what can be clicked, the last move and the hint."""

from functools import partial, reduce

from labyrinth.art.colors import WHITE
from labyrinth.host.messages import Slide
from labyrinth.maze.notation import Cell, Entry, Push, parse_place
from labyrinth.model.action import Action
from labyrinth.sentences import joined, say
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import paint_tile, tile_tip
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.picks import HINT_COLOR, cells_to_pick, paint_picks, picks_tiles
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect


def _painter(canvas: Canvas, layout: BoardLayout, controller: Controller) -> BoardPainter:
    view = controller.view
    active = None if controller.playback.animations or view["actor"] is None else view["actor"]
    active = (
        view["turn_seat"] if active is not None and controller.snapshot["answering"] else active
    )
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
        still = dict.fromkeys(c for c in animation.scene.cells if c not in animation.cells)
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
        painter, controller, slides = self._painter, self._controller, self._slides()
        scene = reduce(Scene.after, slides, controller.scene)
        cells = dict.fromkeys(scene.cells)
        moves = [] if slides else controller.snapshot["last_move"]
        colors = [pawn.color for pawn in painter.appearance.pawns]
        for move in moves:
            if move["kind"] == "slide" and move["entry"]:
                painter.entry_mark(Entry.parse(move["entry"]), colors[move["seat"]])
        painter.grounds(scene, cells)
        self._arrows()
        self._choices(scene, previewing=bool(slides))
        for move in moves:
            if move["kind"] == "walk":
                painter.trail(list(map(Cell.parse, move["path"])), colors[move["seat"]])
            elif not move["entry"]:
                for cell in _ends(move):
                    painter.moved_mark(cell, colors[move["seat"]])
        if self._hint and self._hinted and self._tried == self._hinted:
            self._paint_hint(self._hinted, list(map(Cell.parse, self._hint["path"])))
        painter.contents(scene, cells)
        for slide in slides:
            self._preview(scene, slide)
        painter.flags(scene)
        painter.pawns(scene)
        paint_picks(painter, controller, previewing=bool(slides))

    def _slides(self) -> list[Slide]:
        if self._hint and self._tried == self._hinted:
            return self._hint["slides"]
        preview = self._controller.preview(self._tried) if self._tried else None
        return preview["slides"] if preview else []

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
        for entry in self._layout.frame.entries:
            banned = choosing and entry not in open_entries
            # An open arrow explains itself by its preview, which a tooltip would cover.
            tip = say("Closed for now. Click to see why.") if banned else ""
            press, box = partial(self._controller.click, entry), self._layout.arrow(entry)
            pointed = self._canvas.hotspot(entry, box, press, tip, focusable=choosing)
            opacity = 1 if choosing else 0.35
            self._painter.arrow(entry, opacity=opacity, banned=banned, pointed=pointed and choosing)

    def _choices(self, scene: Scene, *, previewing: bool) -> None:
        painter, controller, pointed = self._painter, self._controller, self._canvas.pointed
        view, builder = controller.view, self._builder
        answering = controller.snapshot["answering"] or view["actor"] is None
        color = painter.appearance.pawns[view["turn_seat" if answering else "actor"] or 0].color
        choices = cells_to_pick(controller)
        walking = controller.ready and view["step"] == "walk" and not builder.of_a_rule
        if walking and controller.actors_cell:
            choices.add(controller.actors_cell)
        if self._wanted != "piece" and not picks_tiles(controller):
            painter.tint(scene, sorted(choices), color, 1)
        if (
            isinstance(pointed, Cell)
            and pointed in choices
            and (builder.tried_push or not previewing)
        ):
            painter.outline(self._layout.box(pointed).inset(2), WHITE)
        painter.tint(scene, self._reach(), color, 0.75)
        if walking and isinstance(pointed, Cell) and pointed in choices:
            painter.trail(controller.path_to(pointed), WHITE)
        for cell in sorted({*controller.scene.cells, *choices}):
            names = [view["names"][seat] for seat, at in enumerate(scene.pawns) if at == cell]
            tip = joined("\n", [tile_tip(painter.appearance, scene, cell), ", ".join(names)])
            tip = "" if previewing and cell in choices else tip  # it would cover the preview
            press = partial(controller.click, cell)
            self._canvas.hotspot(
                cell, self._layout.box(cell), press, tip, focusable=cell in choices
            )

    def _paint_hint(self, action: Action, path: list[Cell]) -> None:
        tokens = self._controller.scene.tokens
        named = [tokens.get(arg, arg) for arg in action.args]
        self._painter.trail(path, HINT_COLOR)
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
