"""A scene: all that a front end needs to paint a position, and to let its player choose a move.

It passes between our host and our front ends, and may change in any release. Lengths are in
the scene's own units, with y growing downwards, and angles are in degrees, clockwise.
"""

from typing import NotRequired, TypedDict

UNIT = 100
"""The side of a tile, and of the square that a figure is drawn in."""
DIAGRAM = (500, 130)
"""The width and the height of the figure that shows a step of a turn."""
FRONT = 10
"""Sprites from this layer up may lie over one that moves."""
_GLIDE = 0.09
"""The seconds that a stride takes: long enough to see which way, and over before the next."""
MORE = " ..."
"""It ends the text of an action that still lacks arguments."""

Sprite = tuple[str, str, float, float, float, float, float, int, int]
"""Its key, its picture's name, its centre, width and height, angle, layer and opacity in percent.

The part of a key before a colon names the group that the sprite moves with. Three kinds of
picture are painted by the surface itself: `box/FILL/EDGE/RADIUS/THICKNESS`, `text/COLOR/TEXT`,
and `tag/FILL/INK/TEXT`, which is text on a pill. Text is as high as its sprite, and no wider.
"""
Figure = list[Sprite]
"""A small picture for a panel, with its top left corner at zero."""


class Patch(TypedDict):
    """Changes to a scene's sprites. A sprite takes the place of one with the same key."""

    sprites: list[Sprite]
    without: list[str]


class Spot(TypedDict):
    """A place that can be pointed at."""

    key: str
    name: str
    outline: list[tuple[float, float]]
    always: bool
    """If not, it is there only while a choice lists it."""


class Stage(TypedDict):
    """The part of a scene that seldom changes."""

    box: tuple[float, float, float, float]
    """The left, top, width and height of all that there is to see."""
    sprites: list[Sprite]
    spots: list[Spot]


class Plain(TypedDict):
    """What stands for a picture: for a screen reader, and while the picture loads."""

    says: str
    shapes: list[tuple[str, str]]
    """Each is a colour and an SVG path, on a square of `UNIT`."""


class Option(TypedDict):
    """A button."""

    key: str
    gives: str
    label: str
    tip: str
    figure: NotRequired[Figure]
    sign: NotRequired[str]
    shortcut: NotRequired[str]
    primary: NotRequired[bool]


class Pose(TypedDict):
    """One way in which the thing in hand can lie, with the spots that take it so."""

    key: str
    figure: Figure
    says: str
    spots: dict[str, str | None]


class Choice(TypedDict):
    """One fork in the tree of the legal actions.

    Each spot and button gives the text of an action, or the start of one followed by `MORE`,
    whose own fork is asked for with `look`. A spot that gives None is shown as refused.
    """

    patch: Patch
    """What is drawn over the board while it stands still: the last move, and what is offered."""
    spots: dict[str, str | None]
    options: NotRequired[list[Option]]
    """The values of an argument that has no place on the board."""
    beside: NotRequired[str]
    """The spot that the options are about."""
    verbs: NotRequired[list[Option]]
    poses: NotRequired[list[Pose]]
    """They take the place of `spots`. Each is a turn clockwise from the one before."""
    dragging: NotRequired[bool]
    """Whether the thing in hand can be dropped on a spot."""
    prompt: NotRequired[str]
    confirm: NotRequired[str]
    """If a finger's first tap should only show what it would do, this asks for the second."""
    same: NotRequired[dict[str, str]]
    """Other texts by which a rule's advice may name a legal action."""


class Held(TypedDict):
    """The thing in hand, such as the spare."""

    key: str
    figure: Figure
    says: str
    tip: str


class Card(TypedDict):
    """Something that a seat seeks or keeps secret. With no figures it lies face down.

    With no title, its one figure is the card itself.
    """

    title: str
    tip: str
    figures: list[Figure]
    partners: bool


class Line(TypedDict):
    """What a rule has to say in the panel."""

    text: str
    color: str
    figures: list[Figure]
    follow: list[str]
    """The actions that a button beside it plays."""


class Motion(TypedDict):
    """How sprites come to where they lie."""

    keys: list[str]
    """Of sprites, or of groups. A sprite's own key counts before its group's."""
    path: list[tuple[float, float, float, float, float]]
    """At even steps: how far right and down they are, their turn, growth and opacity."""
    seat: NotRequired[int]
    """In the second half they fly to this seat's row, on a surface that can do that."""


class Phase(TypedDict):
    """One part of the animation that leads to a scene."""

    seconds: float
    sound: str
    patch: Patch
    motions: list[Motion]
    lifts: list[str]
    """The keys of the things in hand that have left it."""
    foreseen: NotRequired[bool]
    """Whether it is a stride, which the racer's own screen has shown already."""


class Scene(TypedDict):
    stage: NotRequired[Stage]
    """An update leaves it out if it is the same as in the update before."""
    sprites: list[Sprite]
    tips: dict[str, str]
    """What lies at each spot."""
    notes: dict[str, str]
    """What else a screen reader should say of a spot."""
    seeker: int
    """The seat whose cards these are."""
    focus: str
    """The spot where the pawn that matters most to this screen stands, or else the middle."""
    bubbles: list[tuple[float, float, float]]
    """For each seat, the centre and the size of its reactions: `reaction/NAME/SEAT`."""
    held: Held | None
    spares: list[Figure]
    """For each seat, its own spare, or nothing."""
    heading: str
    """What is written over the cards, unless they are what the seeker is looking for."""
    cards: list[Card]
    lines: list[Line]
    choice: Choice
    animation: list[Phase]


class Stride(TypedDict):
    """One action in a race, with what it does, so that it can be shown before it is answered."""

    spot: str
    gives: str
    moves: list[tuple[str, str, float, float]]
    """Each is a group of sprites, the group that it becomes, and how far right and down it goes."""
    next: int | None
    """The fork that follows, if that is known."""


Course = list[list[Stride]]
"""A racer's forks, one for each set of legal actions. In each, the least moves come first."""


def overlaid(seconds: float, sound: str, extras: list[Sprite], motions: list[Motion]) -> Phase:
    """A phase that takes no sprite away."""
    patch: Patch = {"sprites": extras, "without": []}
    return {"seconds": seconds, "sound": sound, "patch": patch, "motions": motions, "lifts": []}


def glide(moves: list[tuple[str, str, float, float]], sound: str = "") -> Phase:
    """The phase that shows a stride's moves."""
    motions: list[Motion] = [
        {"keys": [end], "path": [(-right, -down, 0, 1, 1), (0, 0, 0, 1, 1)]}
        for _, end, right, down in moves
    ]
    return overlaid(_GLIDE, sound, [], motions)
