"""What playing with others adds to the panel: a lost connection, and questions to answer."""

from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.protocol.messages import Update
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.ui.widgets import ROW, Button, button_row

_HEIGHT, _MOST_LINES, _LONGEST_NAME = 48, 3, 12
Question = tuple[str, list[Button]]


def absence(update: Update, seat: int) -> str:
    """Nothing if the seat's person is there, or it has none."""
    company = update["company"]
    if not company or seat not in company["guests"] or company["connected"][seat]:
        return ""
    return say("Empty") if seat in company["empty"] else say("Away")


def paint_company(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """Returns the room left below."""
    if trouble := controller.follower.inbox.connection.trouble:
        return paint_question(canvas, room, (trouble.message, []), WARNING)
    question = seat_question(controller) or _question(controller)
    return paint_question(canvas, room, question) if question else room


def paint_question(canvas: Canvas, room: Rect, question: Question, color: str = "") -> Rect:
    """Returns the room left below."""
    text, buttons = question
    taken = 70 * len(buttons) + 48 if buttons else 0
    lines = len(canvas.lines(text, room.width - 20 - taken, 13.5))
    box, room = room.cut_top(_HEIGHT + 14 * (lines >= _MOST_LINES), GAP)
    canvas.panel(box, canvas.colors.well, 8, color or canvas.colors.accent, 2)
    place, words = box.inset(10, 5).cut_right(taken)
    button_row(canvas, Rect.around(place.moved(4, 0).centre, taken - 8, ROW), buttons, 13)
    height = min(words.height, lines * canvas.line_height(13.5))
    canvas.paragraph(text, Rect.around(words.centre, words.width, height), 13.5, color)
    return room


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def seat_question(controller: Controller) -> Question | None:
    """The first asking for a seat in which this screen has a say."""
    follower, joined = controller.follower, controller.joined
    company = follower.update["company"]
    for asked in company["asked"] if company else ():
        seat, number = asked["seat"], asked["number"]
        if joined["owner"] or {seat, *asked["waiting_for"]} & {*joined["seats"]}:
            text = say(
                "Someone asks for {who}’s seat. Their screen shows {number}.",
                who=_short(controller.view["names"][seat]),
                number=number,
            )
            if seat in joined["seats"]:
                text = say(
                    "Someone asks for your seat, and you would lose it. "
                    "Their screen shows {number}.",
                    number=number,
                )
            deny = partial(follower.ask, "deny-seat", seat=seat, number=number)
            allow = partial(follower.ask, "allow-seat", seat=seat, number=number)
            tip = say("They get the seat, and its old link stops working.")
            return text, [
                Button(("deny-seat", seat, number), say("No"), deny, say("Change nothing.")),
                Button(("allow-seat", seat, number), say("Allow"), allow, tip, True),
            ]
    return None


def _question(controller: Controller) -> Question | None:
    follower, seats = controller.follower, controller.joined["seats"]
    update, names = follower.update, list(map(_short, controller.view["names"]))
    if (asked := update["undo_asked"]) and not update["past"]:
        answer = partial(follower.ask, revision=follower.revision, seat=asked["seat"])
        deny, allow = partial(answer, "deny-undo"), partial(answer, "allow-undo")
        if set(asked["waiting_for"]) & set(seats):
            asker = names[asked["seat"]]
            text = say("{who} asks to take back their last move.", who=asker)
            if asked["others_too"]:
                text = say("{who} asks to undo their turn and all moves since.", who=asker)
            return text, [
                Button("deny-undo", say("No"), deny, say("The move stands.")),
                Button("allow-undo", say("Allow"), allow, say("Go back to before it."), True),
            ]
        if asked["seat"] in seats:
            who = [names[seat] for seat in asked["waiting_for"]]
            cancel = Button("deny-undo", say("Cancel"), deny, say("Let your move stand."))
            return say("Asking {who} to allow your undo…", who=who), [cancel]
    for seat in (seat for seat in seats if update["bots"][seat]):
        press = partial(follower.ask, "give-back", seat=seat)
        back = Button("give-back", say("Take over"), press, say("Play this seat again."), True)
        return say("A bot is playing for {who}.", who=names[seat]), [back]
    return None
