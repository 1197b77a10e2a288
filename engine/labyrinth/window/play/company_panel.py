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

_HEIGHT, _LONGEST_NAME = 48, 12


def absence(update: Update, seat: int) -> str:
    """Nothing if the seat's person is there, or it has none."""
    company = update["company"]
    if not company or seat not in company["guests"] or company["connected"][seat]:
        return ""
    return say("Empty") if seat in company["empty"] else say("Away")


def paint_company(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """Returns the room left below."""
    text, buttons = _question(controller)
    trouble = controller.follower.inbox.connection.trouble
    if not text and not trouble:
        return room
    box, room = room.cut_top(_HEIGHT, GAP)
    canvas.panel(box, canvas.colors.well, 8, WARNING if trouble else canvas.colors.accent, 2)
    words = box.inset(10, 5)
    if trouble:
        text = trouble.message
    elif buttons:
        place, words = words.cut_right(80 * len(buttons) + 30, 8)
        button_row(canvas, Rect.around(place.centre, place.width, ROW), buttons, 13)
    height = min(2, len(canvas.lines(text, words.width, 13.5))) * canvas.line_height(13.5)
    words = Rect.around(words.centre, words.width, min(words.height, height))
    canvas.paragraph(text, words, 13.5, WARNING if trouble else "")
    return room


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _question(controller: Controller) -> tuple[str, list[Button]]:
    follower, seats = controller.follower, controller.joined["seats"]
    update, names = follower.update, list(map(_short, controller.view["names"]))
    if asked := update["undo_asked"]:
        deny = partial(follower.answer_undo, "deny-undo", asked["seat"])
        if set(asked["waiting_for"]) & set(seats):
            allow = partial(follower.answer_undo, "allow-undo", asked["seat"])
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
        press = partial(follower.ask_for_seat, "give-back", seat)
        back = Button("give-back", say("Take over"), press, say("Play this seat again."), True)
        return say("A bot is playing for {who}.", who=names[seat]), [back]
    return "", []
