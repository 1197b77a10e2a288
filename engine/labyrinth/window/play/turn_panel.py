"""Whose turn it is and what to do now: the banner, the spare, the buttons and status lines."""

from functools import partial

from labyrinth.art.colors import mix
from labyrinth.art.figures import die_figure, pawn_figure, sign
from labyrinth.maze.notation import SPARE
from labyrinth.sentences import joined, say
from labyrinth.window.board.item_painting import paint_item
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.tile_painting import (
    paint_ground,
    paint_print,
    tile_tip,
)
from labyrinth.window.play.action_builder import CORE
from labyrinth.window.play.cards_panel import paint_seeking
from labyrinth.window.play.choices_panel import chosen_in_the_panel, paint_choices
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.picks import HINT_COLOR
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.widgets import ROW, Button, button_row

GAP = 6


def _prompt(controller: Controller) -> str:
    snapshot, builder = controller.snapshot, controller.builder
    if snapshot["view"]["outcome"]:
        return snapshot["prompt"]
    if controller.locked or controller.playback.animations:
        latest = snapshot["recent"][:1]
        return latest[0]["text"] if latest else say("The first move is still to come.")
    if hint := controller.shown_hint:
        return hint["text"]
    if builder.of_a_rule and builder.verb and (builder.under_way or not snapshot["view"]["prompt"]):
        return controller.info["verbs"][builder.verb]["prompts"][len(builder.args)]
    return snapshot["prompt"]


def _title(controller: Controller, seat: int, name: str) -> str:
    own_turn = not controller.snapshot["answering"] or controller.playback.animations
    if seat == controller.snapshot["viewer"] and not controller.locked:
        return say("Your turn") if own_turn else say("Your answer")
    return say("{who}’s turn", who=name) if own_turn else say("{who} answers", who=name)


def paint_banner(canvas: Canvas, room: Rect, controller: Controller) -> None:
    view = controller.view
    seat = controller.snapshot["mover"] if controller.playback.animations else view["actor"]
    color = canvas.colors.accent if seat is None else controller.appearance.pawns[seat].color
    canvas.panel(room, mix(canvas.colors.well, color, 0.22), 10, color, 2)
    words = room.inset(10, 6)
    if seat is None:
        title = say("The game is over")
    else:
        icon, words = words.cut_left(52, 8)
        canvas.image(pawn_figure(controller.appearance.pawns[seat], canvas.px(52)), icon.centre)
        name = canvas.shortened(view["names"][seat], words.width - 90, 19, True)
        title = _title(controller, seat, name)
    heading, words = words.cut_top(24)
    canvas.text(title, heading, 19, bold=True)
    canvas.paragraph(
        _prompt(controller),
        words,
        14,
        HINT_COLOR if controller.shown_hint and controller.ready else "",
    )


def paint_hand(canvas: Canvas, room: Rect, controller: Controller, layout: BoardLayout) -> None:
    """The spare and the cards or, while an argument is being chosen, the choices."""
    if controller.ready and chosen_in_the_panel(controller):
        paint_choices(canvas, room, controller)
        return
    if controller.spare:
        spare, room = room.cut_left(room.height - 6, GAP)
        _paint_spare(canvas, spare, controller, layout, controller.spare)
    paint_seeking(canvas, room, controller)


def _paint_spare(
    canvas: Canvas, room: Rect, controller: Controller, layout: BoardLayout, place: str
) -> None:
    appearance, scene = controller.appearance, controller.scene
    turnable = len(controller.spare_turnings) > 1
    tip = say("Click, scroll or press R to turn the spare.") if turnable else say("The spare tile.")
    pointed = canvas.hotspot(
        SPARE,
        room,
        controller.turn_spare if turnable else None,
        joined("\n", [tip, tile_tip(appearance, scene, place)]),
        focusable=turnable,
    )
    canvas.panel(room, canvas.colors.button if pointed and turnable else canvas.colors.panel)
    heading, rest = room.inset(8, 6).cut_top(18, 3)
    canvas.text(say("Spare"), heading, 13, canvas.colors.faint)
    if turnable:
        icon, words = heading.cut_right(18, 1)
        canvas.image(sign("turn", canvas.colors.accent, canvas.px(17)), icon.centre)
        canvas.text(say("Turn"), words, 13, canvas.colors.accent, bold=True, align="right")
    box = Rect.around(rest.centre, min(rest.width, rest.height))
    face = scene.faces[place]._replace(sides=controller.spare_sides)
    paint_ground(canvas, appearance, face, box)
    BoardPainter(canvas, layout, appearance, controller.seeker).frame_if_sought(
        scene, box, [face.item]
    )
    paint_print(canvas, appearance, face, box)


def paint_verbs(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """A button for each verb that is not played on the board. Returns the room left below."""
    buttons = _verb_buttons(controller)
    if not buttons:
        row, room = room.cut_top(ROW, GAP)
        notes = []
        if controller.ready and controller.builder.kind in ("push", "entry"):
            notes = [say("Point at an arrow to see what the push would do.")]
        cramped = room.height < 70 * (len(controller.appearance.pawns) + 1)
        if cramped and not controller.playback.animations:  # the log has no room further down
            notes = [line["text"] for line in controller.snapshot["recent"][1::-1]] or notes
        box = Rect.around(row.centre, row.width - 20, 17 * max(1, len(notes)))
        canvas.paragraph(joined("\n", notes), box, 13, canvas.colors.faint, align="centre")
    for start in range(0, len(buttons), 4):
        row, room = room.cut_top(ROW, GAP)
        button_row(canvas, row, buttons[start : start + 4])
    return room


def _verb_buttons(controller: Controller) -> list[Button]:
    builder, follower = controller.builder, controller.follower
    if follower.update["stalled"]:
        return [Button("retry", say("Let the bot try again"), partial(follower.request, "retry"))]
    if not controller.ready:
        return []
    if builder.under_way:
        return [Button("back", say("Back"), controller.back, say("Take back this choice (Esc)."))]
    verbs = controller.info["verbs"]
    return [
        Button(
            ("verb", name),
            verbs[name]["label"],
            partial(controller.begin, name),
            verbs[name]["help"],
            primary=builder.usual is None and "stay" not in builder.offered,
        )
        for name in builder.offered
        if name not in (*CORE, builder.usual)
    ]


def paint_status(canvas: Canvas, room: Rect, controller: Controller, keep: float) -> Rect:
    """The rules' status lines, leaving at least `keep` of the room. Returns what is left."""
    appearance = controller.appearance
    marks = [mark for mark in controller.view["marks"] if mark["kind"] == "status"]
    for die in (m for m in controller.view["marks"] if m["kind"] == "die" and not m["at"]):
        row, room = room.cut_top(38, GAP)
        canvas.panel(row, canvas.colors.well)
        icon, words = row.inset(8, 3).cut_left(32, 8)
        canvas.image(die_figure(die["level"], canvas.px(32)), icon.centre)
        canvas.text(die["text"], words, 14, die["color"] or canvas.colors.accent)
    fits = max(1, int((room.height - keep - GAP - 6) / 20))
    if not marks:
        return room
    box, room = room.cut_top(20 * min(fits, len(marks)) + 6, GAP)
    canvas.panel(box, canvas.colors.well)
    canvas.hotspot("status", box, tip="\n".join(mark["text"] for mark in marks))
    for mark, row in zip(marks, box.inset(8, 3).grid(1, min(fits, len(marks))), strict=False):
        if mark["item"] or mark["seat"] is not None:
            icon, row = row.cut_left(20, 4)
            if mark["item"]:
                paint_item(canvas, appearance.item(mark["item"]), icon.centre, 20, disc=True)
            elif mark["seat"] is not None:
                canvas.image(
                    pawn_figure(appearance.pawns[mark["seat"]], canvas.px(19)), icon.centre
                )
        canvas.text(mark["text"], row, 13, mark["color"] or canvas.colors.accent)
    return room


def paint_recent(canvas: Canvas, room: Rect, controller: Controller) -> None:
    """The end of the log, if there is room for it."""
    lines = controller.snapshot["recent"][: max(0, int((room.height - 10) / 19))]
    if lines:
        canvas.panel(room, canvas.colors.well, opacity=0.75)
    for number, line in enumerate(reversed(lines)):
        row = Rect(room.x + 10, room.y + 5 + 19 * number, room.width - 20, 19)
        canvas.text(line["text"], row, 13, "" if line is lines[0] else canvas.colors.faint)
