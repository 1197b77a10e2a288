"""The buttons and the keys that send reactions, and their bubbles on the board."""

from functools import partial

from labyrinth.art.named import draw_named
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.painter import Painter
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller

_HEIGHT = 32


def _on_offer(controller: Controller) -> list[str]:
    plays = controller.follower.update["company"] and controller.joined["seats"]
    wanted = controller.shell.settings["reactions"] and not controller.shut_out
    return controller.info["reactions"] if plays and wanted else []


def _react(controller: Controller, name: str) -> None:
    """At a shared screen, it comes from whoever is to act there."""
    seats = controller.joined["seats"]
    seat = next((seat for seat in controller.view["actors"] if seat in seats), seats[0])
    controller.follower.ask("react", seat=seat, reaction=name)


def react_by_key(controller: Controller, key: str) -> bool:
    """Whether it is the digit of one."""
    names = {f"_{number}": name for number, name in enumerate(_on_offer(controller), 1)}
    if key in names:
        _react(controller, names[key])
    return key in names


def paint_reaction_buttons(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """Returns the room left above."""
    if not (names := _on_offer(controller)):
        return room
    row, room = room.cut_bottom(_HEIGHT, 4)
    for number, (name, box) in enumerate(zip(names, row.grid(len(names), 1, 4), strict=True), 1):
        tip = say("{label} ({key})", label=controller.info["reaction_labels"][name], key=number)
        pointed = canvas.hotspot(("react", name), box, partial(_react, controller, name), tip)
        canvas.panel(box, canvas.colors.button if pointed else canvas.colors.panel, 7)
        picture = draw_named(controller.appearance, f"reaction/{name}", canvas.px(_HEIGHT))
        canvas.image(picture, box.centre)
    return room


def paint_bubbles(painter: Painter, controller: Controller) -> None:
    for seat, picture in controller.reactions.pictures.items():
        x, y, size = controller.scene["bubbles"][seat]
        painter.stamp(("bubble", picture, x, y, size, size, 0, 0, 100))
