"""Whose turn it is and what to do now: the banner, the spare and the buttons."""

from collections.abc import Sequence
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import HINT
from labyrinth.painting.painter import paint_figure
from labyrinth.protocol.scenes import Held
from labyrinth.sentences import joined, say
from labyrinth.window.play.cards_panel import paint_seeking
from labyrinth.window.play.choices_panel import paint_choices
from labyrinth.window.play.chooser import HELD, leads_to
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.turn_clock import paint_clock
from labyrinth.window.ui.widgets import ROW, Button, Press, button_row

GAP = 6
BANNER = "banner"


def _hint_text(controller: Controller) -> str:
    """Empty for a young child, and while another move is being put together."""
    hint, chosen = not controller.young and controller.shown_hint, controller.chooser.chosen
    return hint["text"] if hint and (not chosen or leads_to(chosen, controller.hinted)) else ""


def _prompt(controller: Controller) -> str:
    snapshot = controller.snapshot
    if controller.playback.animations:
        return next((e["text"] for e in controller.playback.coming["events"] if e["text"]), "")
    if snapshot["view"]["outcome"]:
        return snapshot["prompt"]
    if controller.shut_out:
        return ""
    if controller.locked:
        latest = snapshot["recent"][:1]
        return latest[0]["text"] if latest else say("The first move is still to come.")
    if controller.in_lanes:
        return _hint_text(controller) or snapshot["prompt"]
    return _hint_text(controller) or controller.chooser.choice.get("prompt") or snapshot["prompt"]


def _title(controller: Controller, seat: int, name: str) -> str:
    if controller.follower.update["awaited"] and not controller.locked:
        return say("Not everyone is here")
    if controller.race_title:
        return controller.race_title
    own_turn = not controller.snapshot["answering"]
    if seat == controller.snapshot["viewer"] and not (controller.locked or controller.shut_out):
        return say("Your turn") if own_turn else say("Your answer")
    if len(controller.view["actors"]) > 1 and (controller.locked or not controller.our_turn):
        return say("Playing at once")
    return say("{who}’s turn", who=name) if own_turn else say("{who} answers", who=name)


def paint_banner(canvas: Canvas, room: Rect, controller: Controller) -> None:
    view = controller.view
    canvas.panel(room, canvas.colors.panel, 10)
    canvas.keep_clear.append(room)
    canvas.hotspot(BANNER, room)
    icon, words = room.inset(8, 5).cut_left(62, 8)
    heading, words = words.cut_top(26)
    heading = paint_clock(canvas, heading, controller)
    viewer = controller.snapshot["viewer"]
    seat = viewer if viewer in view["actors"] else view["actor"]
    # In a race at a shared screen, the pawn would change with each move.
    if seat is None or (controller.race_title and viewer is None):
        canvas.sign("flag", icon.centre, 44)
    else:
        canvas.pawn(controller.appearance.pawns[seat], icon.centre, 64)
    if seat is None:
        title = controller.snapshot["verdict" if len(view["names"]) > 1 else "prompt"]
    else:
        name = canvas.shortened(view["names"][seat], heading.width - 110, 19, True)
        title = _title(controller, seat, name)
    canvas.text(title, heading, 20, bold=True)
    hinting = _hint_text(controller) and controller.ready
    if (prompt := _prompt(controller)) != title:
        canvas.paragraph(prompt, words, 14, HINT if hinting else "")


def paint_hand(canvas: Canvas, room: Rect, controller: Controller) -> None:
    """The spare and the cards or, while an argument is being chosen, the choices."""
    choice = controller.chooser.choice
    if controller.ready and "options" in choice and "beside" not in choice:
        paint_choices(canvas, room, controller, choice["options"])
        return
    if held := controller.scene["held"]:
        spare, room = room.cut_left(room.height - 6, GAP)
        _paint_spare(canvas, spare, controller, held)
    paint_seeking(canvas, room, controller)


def _paint_spare(canvas: Canvas, room: Rect, controller: Controller, held: Held) -> None:
    choice, animations = controller.chooser.choice, controller.playback.animations
    turnable = controller.ready and len(choice.get("poses", ())) > 1
    in_hand = controller.ready and "dragging" in choice
    tips = [say("Click, scroll or press R to turn the spare.")] * turnable
    tips += [say("Drag it to an arrow, or click one.")] * in_hand
    pointed = canvas.hotspot(
        HELD,
        room,
        controller.turn_spare if turnable else None,
        joined("\n", [*(tips or [say("The spare tile.")]), held["tip"]]),
        focusable=turnable,
        drop=controller.drop_spare if in_hand else None,
    )
    canvas.panel(room, canvas.colors.button if pointed and in_hand else canvas.colors.panel)
    heading, rest = room.inset(8, 6).cut_top(18, 3)
    canvas.text(say("Spare"), heading, 13, canvas.colors.faint)
    box = Rect.around(rest.centre, min(rest.width, rest.height))
    phases = controller.playback.coming["scene"]["animation"] if animations else ()
    if canvas.dragged == HELD or any(held["key"] in phase["lifts"] for phase in phases):
        canvas.panel(box, canvas.colors.well)
        return
    paint_figure(canvas, controller.appearance, (controller.held or held)["figure"], box)
    if turnable:
        badge = Rect.around(box.at(0.93, 0.9), 32)
        canvas.panel(badge, canvas.colors.accent, 16, canvas.colors.well, 2)
        canvas.sign("turn", badge.centre, 21, canvas.colors.well)


def paint_verbs(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """A button for each verb that is not played on the board. Returns the room left below."""
    return paint_button_rows(canvas, room, controller, _verb_buttons(controller))


def paint_button_rows(
    canvas: Canvas, room: Rect, controller: Controller, buttons: Sequence[Button]
) -> Rect:
    """The row that was last pressed shows the news, so one click too many finds no button."""
    if not buttons:
        return _paint_news(canvas, room, controller)
    for start in range(0, len(buttons), 4):
        if controller.pressed_row and controller.pressed_row.overlap(room.cut_top(ROW)[0]):
            room = _paint_news(canvas, room, controller)
        row, room = room.cut_top(ROW, GAP)
        noted = [
            spec._replace(press=spec.press and partial(_press_in, row, controller, spec.press))
            for spec in buttons[start : start + 4]
        ]
        button_row(canvas, row, noted)
    return room


def _press_in(row: Rect, controller: Controller, press: Press) -> None:
    controller.pressed_row = row
    press()


def _paint_news(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """All that shows of the log."""
    row, room = room.cut_top(ROW, GAP)
    said = " ".join(line["text"] for line in controller.scene["lines"])
    for line in controller.snapshot["recent"][:1]:
        if line["text"] not in said:
            canvas.text(line["text"], row.inset(10, 0), 13, canvas.colors.faint, align="centre")
    return room


def _stalled_buttons(controller: Controller) -> list[Button]:
    follower, update = controller.follower, controller.follower.update
    buttons = [Button("retry", say("Let the bot try again"), partial(follower.request, "retry"))]
    seat = update["stalled_seat"]
    if seat is not None and (controller.joined["owner"] or not update["company"]):
        press = partial(follower.ask, "stand-in", seat=seat)
        tip = say("It plays this seat from now on.")
        buttons.append(Button("another-bot", say("Seat another bot"), press, tip))
    return buttons


def _verb_buttons(controller: Controller) -> list[Button]:
    chooser, follower = controller.chooser, controller.follower
    if follower.update["past"]:
        tip = say("Go straight to the present position (Space).")
        return [Button("skip", say("Skip"), follower.skip, tip, sign="right")]
    if follower.update["stalled"]:
        return _stalled_buttons(controller)
    if not controller.ready:
        return []
    if chooser.chosen:
        tip = say("Take back this choice (Esc).")
        return [Button("back", say("Back"), controller.back, tip, sign="left")]
    return [
        Button(
            ("verb", verb["key"]),
            verb["label"],
            partial(controller.go_on, verb["gives"]),
            verb["tip"],
            primary=verb.get("primary", False),
            sign=verb.get("sign", ""),
            once=True,
        )
        for verb in chooser.choice.get("verbs", ())
    ]
