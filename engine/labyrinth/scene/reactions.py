"""The few things that players can say to each other, and where they are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.protocol.scenes import Sprite
from labyrinth.scene.layout import Layout
from labyrinth.sentences import say


class Reaction(NamedTuple):
    picture: str
    label: str


REACTIONS = {
    "wave": Reaction("👋", say("Hello!")),
    "clap": Reaction("👏", say("Well played!")),
    "wow": Reaction("😮", say("Wow!")),
    "laugh": Reaction("😄", say("Ha ha!")),
    "oops": Reaction("🙈", say("Oops!")),
    "heart": Reaction("❤️", say("Thank you!")),
}
"""None can be used to mock or to hurry someone, since children play."""


def bubbles(
    layout: Layout, drawn: Sequence[Sprite], seats: int
) -> list[tuple[float, float, float]]:
    """Over each pawn or, with no room there, under it. With no pawns they line the top edge."""
    size, whole = round(15 * max(layout.span, 5)), layout.whole
    (left, top), right = whole.at(0, 0), whole.at(1, 1)[0]
    pawns = {each[0]: each for each in drawn[-seats:]}
    places: list[tuple[float, float, float]] = []
    for seat in range(seats):
        x, y = left + whole.width * (seat + 0.5) / seats, top
        if pawn := pawns.get(f"pawn {seat}"):
            x, away = pawn[2], (pawn[5] + size) * 0.46
            y = pawn[3] + (-away if pawn[3] - away - size * 0.4 >= top else away)
        x, y = min(max(x, left + size / 2), right - size / 2), max(y, top + size / 2)
        places.append((round(x), round(y), size))
    return places
