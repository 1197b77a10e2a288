"""Whose turn it is and what to do now: the banner, the spare, the buttons and status lines."""

from functools import partial
from itertools import islice

from labyrinth.art.colors import mix
from labyrinth.art.figures import pawn_figure, sign
from labyrinth.maze.notation import SPARE
from labyrinth.practice.hints import Hint
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.tile_painting import (
    describe,
    paint_ground,
    paint_item,
    paint_print,
    tile_tip,
)
from labyrinth.window.play.action_builder import ON_THE_BOARD
from labyrinth.window.play.cards_panel import paint_seeking
from labyrinth.window.play.controller import Table
from labyrinth.window.play.live_board import HINT_COLOR
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.widgets import ROW, Button, button, button_row

GAP = 6
_ASKS = {
    "push": "turn the spare, then click an arrow.",
    "cell": "click one of the lit tiles.",
    "item": "choose one below.",
    "seat": "choose a player below.",
    "word": "choose one below.",
}


def hint_text(hint: Hint, table: Table) -> str:
    say, verbs = table.session.cast.design.say, table.session.verbs
    moves = [
        f"push at {a.args[0].entry}" if a.verb == "push"
        else f"walk to {a.args[0]}" if a.verb == "walk"
        else " ".join([say(verbs[a.verb].label).lower(), *map(str, a.args)])
        for a in hint.actions
    ]  # fmt: skip
    turns = {None: "", 1: " That finds it this turn."}.get(
        hint.turns, f" The target is {hint.turns} turns away."
    )
    return f"{', then '.join(moves)}.{turns}"


def _prompt(table: Table) -> str:
    session, asking = table.session, table.asking
    view = session.view()
    if view["outcome"]:
        return str(view["outcome"]["reason"])
    if table.locked or table.animations:
        return next((event.text for event in session.log()), "The first push is still to come.")
    if not session.person_to_act:
        return "The bot has stopped." if table.stalled else "Thinking…"
    if not session.legal:
        return "The rules leave nothing to do here. Undo, or go back to the menu."
    if hint := table.shown_hint():
        return f"Hint: {hint_text(hint, table)}"
    if asking.from_a_button and asking.verb and asking.kind:
        return f"{session.cast.design.say(session.verbs[asking.verb].label)}: {_ASKS[asking.kind]}"
    usual = {
        "push": "Turn the spare, then click an arrow to push it in.",
        "walk": "Click a lit tile to walk there, or stay.",
    }
    if view["step"] == "walk" and "walk" not in asking.offered:
        usual["walk"] = "No path leads away from here."
    return str(view["prompt"] or usual.get(view["step"], "Choose what to do."))


def paint_banner(canvas: Canvas, room: Rect, table: Table) -> None:
    session = table.session
    view, before = session.view(), session.moment.previous
    seat = before.actor if table.animations and before else view["actor"]
    color = canvas.colors.accent if seat is None else session.cast.pawns[seat].color
    canvas.panel(room, mix(canvas.colors.well, color, 0.22), 10, color, 2)
    words = room.inset(10, 6)
    if seat is None:
        title = "The game is over"
    else:
        icon, words = words.cut_left(52, 8)
        canvas.image(pawn_figure(session.cast.pawns[seat], canvas.px(52)), icon.centre)
        own_turn = seat == view["turn_seat"] or table.animations
        name = canvas.shortened(view["names"][seat], words.width - 90, 19, True)
        title = f"{name}’s turn" if own_turn else f"{name} answers"
        if seat == session.owner and not table.locked:
            title = "Your turn" if own_turn else "Your answer"
    heading, words = words.cut_top(24)
    canvas.text(title, heading, 19, bold=True)
    canvas.paragraph(
        _prompt(table), words, 14, HINT_COLOR if table.shown_hint() and table.ready else ""
    )


def paint_hand(canvas: Canvas, room: Rect, table: Table, layout: BoardLayout) -> None:
    """The spare and the cards or, while an argument is being chosen, the choices."""
    if table.ready and table.asking.kind in ("item", "seat", "word"):
        _paint_choices(canvas, room, table)
        return
    spare, cards = room.cut_left(room.height - 6, GAP)
    _paint_spare(canvas, spare, table, layout)
    paint_seeking(canvas, cards, table)


def _paint_spare(canvas: Canvas, room: Rect, table: Table, layout: BoardLayout) -> None:
    cast, scene = table.session.cast, table.scene()
    turnable = table.ready and table.asking.kind == "push"
    tip = "Click, scroll or press R to turn the spare." if turnable else "The spare tile."
    tip = f"{tip}\n{tile_tip(cast, scene, SPARE)}".strip()
    pointed = canvas.hotspot(
        SPARE, room, table.turn_spare if turnable else None, tip, focusable=turnable
    )
    canvas.panel(room, canvas.colors.button if pointed and turnable else canvas.colors.panel)
    heading, rest = room.inset(8, 6).cut_top(18, 3)
    canvas.text("Spare", heading, 13, canvas.colors.faint)
    if turnable:
        icon, words = heading.cut_right(18, 1)
        canvas.image(sign("turn", canvas.colors.accent, canvas.px(17)), icon.centre)
        canvas.text("Turn", words, 13, canvas.colors.accent, bold=True, align="right")
    box = Rect.around(rest.centre, min(rest.width, rest.height))
    face = scene.faces[SPARE]._replace(sides=table.spare_sides)
    paint_ground(canvas, cast, face, box)
    BoardPainter(canvas, layout, cast, table.session.seeker).frame_if_sought(
        scene, box, [face.item]
    )
    paint_print(canvas, cast, face, box, scene.sought)


def _paint_choices(canvas: Canvas, room: Rect, table: Table) -> None:
    session, kind, options = table.session, table.asking.kind, table.asking.options()
    canvas.panel(room, canvas.colors.panel, 8, canvas.colors.accent, 2)
    rows = max(1, round((len(options) / (3 if kind == "item" else 1.2)) ** 0.5))
    for option, box in zip(
        options, room.inset(8).grid(max(3, -(-len(options) // rows)), rows, 4), strict=False
    ):
        key, press = ("choice", option), partial(table.choose, option)
        if kind == "word":
            button(canvas, box, Button(option.replace("-", " ").capitalize(), press, key=key))
            continue
        item = session.cast.design.item(option) if kind == "item" else None
        name = item.name if item else session.view()["names"][option]
        button(canvas, box, Button("", press, describe(item) if item else name, key=key))
        label, art = box.inset(3).cut_bottom(16 if box.height > 52 else 0)
        size = min(64, art.width, art.height)
        if item:
            paint_item(canvas, item, art.centre, size, disc=True)
        else:
            canvas.image(pawn_figure(session.cast.pawns[option], canvas.px(size)), art.centre)
        if label.height:
            canvas.text(name, label, 12, align="centre")


def paint_verbs(canvas: Canvas, room: Rect, table: Table) -> Rect:
    """A button for each verb that is not played on the board. Returns the room left below."""
    session, asking = table.session, table.asking
    say = session.cast.design.say
    buttons = []
    if table.stalled:
        buttons = [Button("Let the bot try again", partial(setattr, table, "stalled", False))]
    elif table.ready and asking.from_a_button:
        buttons = [Button("Back", table.back, "Take back this choice (Esc).")]
    elif table.ready:
        for name in (verb for verb in asking.offered if verb not in ON_THE_BOARD):
            verb = session.verbs[name]
            stands_out = name != "stay" and (asking.verb != "push")
            key = ("verb", name)
            buttons.append(
                Button(
                    say(verb.label), partial(table.begin, name), say(verb.help), stands_out, key=key
                )
            )
    if not buttons:
        row, room = room.cut_top(ROW, GAP)
        note = "Point at an arrow to see what the push would do." if table.ready else ""
        if room.height < 70 * (len(session.cast.pawns) + 1) and not table.animations:
            # There is no room for the log further down.
            note = "\n".join(reversed([event.text for event in islice(session.log(), 2)])) or note
        height = 17 * (note.count("\n") + 1)
        canvas.paragraph(
            note,
            Rect.around(row.centre, row.width - 20, height),
            13,
            canvas.colors.faint,
            align="centre",
        )
    for start in range(0, len(buttons), 4):
        row, room = room.cut_top(ROW, GAP)
        button_row(canvas, row, buttons[start : start + 4])
    return room


def paint_status(canvas: Canvas, room: Rect, table: Table, keep: float) -> Rect:
    """The rules' status lines, leaving at least `keep` of the room. Returns what is left."""
    cast = table.session.cast
    marks = [mark for mark in table.session.view()["marks"] if mark["kind"] == "status"]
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
                paint_item(canvas, cast.design.item(mark["item"]), icon.centre, 20, disc=True)
            else:
                canvas.image(pawn_figure(cast.pawns[mark["seat"]], canvas.px(19)), icon.centre)
        canvas.text(mark["text"], row, 13, mark["color"] or canvas.colors.accent)
    return room


def paint_recent(canvas: Canvas, room: Rect, table: Table) -> None:
    """The end of the log, if there is room for it."""
    events = list(islice(table.session.log(), max(0, int((room.height - 10) / 19))))
    if events:
        canvas.panel(room, canvas.colors.well, opacity=0.75)
    for number, event in enumerate(reversed(events)):
        line = Rect(room.x + 10, room.y + 5 + 19 * number, room.width - 20, 19)
        canvas.text(event.text, line, 13, "" if event is events[0] else canvas.colors.faint)
