"""All that passes between a host and a front end. Every value is plain JSON.

It is the network protocol, so a key or a type may be added, and none changed or taken away.
`schemas/protocol.schema.json` is made from these types.

Cells, entries and actions are in the notation of the manual, and text is ready to show.
A picture is an emoji, one of our own drawings, a stand-in, or a name made from a file's content.
"""

from typing import Any, Literal, NotRequired, TypedDict

from labyrinth.model.action import ArgKind
from labyrinth.model.view import MarkView, View
from labyrinth.protocol.scenes import Choice, Course, Figure, Patch, Plain, Scene, Sprite

PROTOCOL = 1

# What stays the same through a game.


class ItemInfo(TypedDict):
    name: str
    picture: str
    value: int | None
    color: str | None
    help: str
    about: str
    """Its name, its number and its help together."""


class PawnInfo(TypedDict):
    name: str
    picture: str
    color: str
    shape: str


class SurfaceInfo(TypedDict):
    style: str
    color: str


class LookInfo(TypedDict):
    icon: str
    accent: str
    frame: str
    font: str
    background: str
    background_picture: str
    walls: SurfaceInfo
    floor: SurfaceInfo
    arrow: str
    arrow_trim: str
    card: str
    card_picture: str
    tile_pictures: dict[str, str]


class AppearanceInfo(TypedDict):
    """What the ids and the seats of a view look like."""

    items: dict[str, ItemInfo]
    pieces: dict[str, ItemInfo]
    pawns: list[PawnInfo]
    look: LookInfo
    home: str
    """The theme's word for it."""
    starts_at_home: bool


class SeatInfo(TypedDict):
    name: str
    bot: str | None


class VerbInfo(TypedDict):
    label: str
    help: str
    args: list[ArgKind]
    prompts: list[str]
    """What to tell the player who is choosing each argument."""


class Passage(TypedDict):
    heading: str
    text: str
    picture: str


StepKind = Literal["push", "turn", "slide", "walk", "choose", "lay"]


class StepInfo(TypedDict):
    kind: StepKind
    text: str
    figure: Figure


class RulesPage(TypedDict):
    aim: str
    """How to win."""
    opening: str
    """What comes before the first usual turn, if anything does."""
    turn: list[StepInfo]
    passages: list[Passage]
    only_races: bool
    """Whether every step of a turn is a race, in which the keys do other things."""


class LessonInfo(TypedDict):
    stage: int
    stages: int
    actions: list[str]
    """What to point at, in order. The last is pointed at until it is played."""


class Info(TypedDict):
    """All that it takes to draw a game without its theme or its plugins."""

    name: str
    credits: str
    seats: list[SeatInfo]
    verbs: dict[str, VerbInfo]
    rules_page: RulesPage
    turn: list[str]
    """The kinds of the steps that a turn begins with."""
    appearance: AppearanceInfo
    plain: dict[str, Plain]
    """For the pictures whose names begin with these two parts."""
    reactions: list[str]
    """All that a player can say to the others."""
    reaction_labels: dict[str, str]
    lesson: LessonInfo | None


# What has moved.


class TileMove(TypedDict):
    """A tile that is laid starts at its own id, and one that is lifted ends there."""

    start: str
    end: str
    sides: str | None
    """How it lies at the end, if it is turned on the way."""


class Slide(TypedDict):
    kind: Literal["slide"]
    seat: int
    entry: str | None
    """Where the line is pushed from, if it is a push."""
    tiles: list[TileMove]
    riders: dict[str, str]
    """Where the pawns and the tokens on each cell go."""


class Walk(TypedDict):
    kind: Literal["walk"]
    seat: int
    path: list[str]


class TokenWalk(TypedDict):
    kind: Literal["token-walk"]
    item: str
    path: list[str]


class Find(TypedDict):
    kind: Literal["find"]
    seat: int
    item: str


Move = Slide | Walk | TokenWalk | Find


# What changes.


class EventInfo(TypedDict):
    kind: str
    seat: int
    text: str
    item: str
    path: list[str]
    args: list[str]
    data: dict[str, Any]


class LogLine(TypedDict):
    seat: int
    text: str


class Progress(TypedDict):
    found: list[str]
    total: int | None
    """How many there are to find, if that is a number of its own."""
    text: str
    """Like "3 of 12", or the points."""
    held: list[str]
    """Once the game is over: what it found, with all else that it holds."""
    hand: list[str]
    """Once the game is over: what it kept secret."""


class Countdown(TypedDict):
    label: str
    left: int
    total: int


PileKind = Literal["tracked", "held", "hand", "other", "tiles"]
"""Progress stands for a `tracked` pile. A `hand` is a seat's secret until the end."""


class Standings(TypedDict):
    seats: list[Progress]
    team: Progress | None
    """Everyone's together, in a co-operative game."""
    countdowns: list[Countdown]
    remaining: str
    """How many are left of what all seek, if they do."""
    on_points: bool
    """Whether scores say more than how many were found."""
    piles: list[PileKind]
    """One for each of the view's piles."""


class Snapshot(TypedDict):
    """One position, whole, as one screen may show it."""

    viewer: int | None
    """None for a watcher, and for a screen that several people share."""
    view: View
    secret_piles: list[list[int]]
    """For each seat, which of the view's piles it sees and an onlooker does not."""
    has_secrets: list[bool]
    """Whether each seat sees anything at all that an onlooker does not."""
    standings: Standings
    answering: bool
    """Whether the seat to act has been asked something in a turn that is not its own."""
    bots: list[str | None]
    """Who plays each seat now."""
    prompt: str
    verdict: str
    """Who has won, once the game is over."""
    mover: int | None
    """Whose action has just led here. If none has, there are no events and no motions."""
    events: list[EventInfo]
    motions: list[Move]
    recent: list[LogLine]
    """The end of the log, the latest first."""
    last_move: list[Slide | Walk]
    """The tiles' latest moves, and the latest walk unless tiles have moved since."""
    scene: Scene


class Aftermath(TypedDict):
    """What the rules would make of the tiles' moves, as in a view."""

    barriers: list[list[str]]
    one_ways: list[list[str]]
    marks: list[MarkView] | None
    """None if they may turn on chance or on a secret."""


class Hint(TypedDict):
    actions: list[str]
    text: str
    slides: list[Slide]
    aftermath: Aftermath | None
    path: list[str]
    secret: bool
    """Whether it gives away a target that the screen does not show."""
    patch: Patch | None
    """If its first action moves tiles: the board as that would leave it."""
    sprites: list[Sprite]
    """What marks it on the board."""


class SeatAsked(TypedDict):
    """Someone has asked for a seat that is held."""

    seat: int
    number: int
    """Their own screen shows it too, so that they can be told from a stranger."""
    waiting_for: list[int]
    """The players who must still agree, unless the owner does."""


class Company(TypedDict):
    """Who is at a table on the network."""

    guests: list[int]
    """The seats that are taken by invitation."""
    empty: list[int]
    """Those of them that nobody holds."""
    named: list[int]
    """The seats that go by another name than their pawn's."""
    connected: list[int]
    """How many sockets each seat has."""
    watchers: int
    asked: list[SeatAsked]


class UndoAsked(TypedDict):
    seat: int
    waiting_for: list[int]
    others_too: bool
    """Whether moves that others have made since would go with it."""


class EarlierGame(TypedDict):
    """How a game that came before a rematch ended."""

    winners: list[int]
    reason: str
    verdict: str


class Lane(TypedDict):
    seat: int
    fork: int
    """Where it is in its course."""


class Stopwatch(TypedDict):
    seconds: float
    """When this was sent. They go on while the race is running."""
    record: str
    """The name under which to keep the best time. It is the same for the same rules."""


class YoungSeat(TypedDict):
    """One of our seats that may act is a young child's, to whom a hand shows the hints."""

    seat: int
    wait: float
    """For how many seconds the child may sit still before the hand comes unasked."""


class Race(TypedDict):
    running: bool
    count: int
    """The seconds until it runs, while those are counted down; otherwise 0."""
    title: str
    """What to say in place of whose turn it is. Nothing once the race is over."""
    sprites: list[Sprite]
    """What covers the board while it does not run."""
    lanes: list[Lane]
    """One for each of our seats whose actions are all picked at one spot."""
    courses: NotRequired[list[Course]]
    """One for each lane. An update leaves them out if they are the same as before."""
    stopwatch: Stopwatch | None
    """For a person who plays alone."""


# From the host, unasked.


class Art(TypedDict):
    """For a front end that does not draw its own."""

    path: str
    colors: dict[str, str]


class Admission(TypedDict):
    token: str
    """What to join with from now on."""
    owner: bool
    art: Art | None
    holds_another: NotRequired[bool]
    """Whether `held` opens another seat, which is still this player's."""


class Joined(Admission):
    type: Literal["joined"]
    seat: int | None
    """The viewer of all that follows."""
    seats: list[int]
    """The seats that this connection plays."""
    info: Info
    notice: str
    """Something to tell the players before they start, if there is anything."""


class Update(Snapshot):
    type: Literal["update"]
    revision: int
    """It grows with each change to the game, an undo included."""
    since: int
    """The earliest revision after which only other seats have acted, in this shared step."""
    deal: int
    """It grows with each rematch."""
    earlier: list[EarlierGame]
    """The finished games at this table before the present one, the oldest first."""
    tally: list[int]
    """How many games at this table each seat has won, the present one included."""
    past: bool
    """Whether it is a position that the player has missed. The present one will follow."""
    seconds_left: float | None
    """At a table with a timer, until a bot finishes the turn of the people who are to act."""
    actions: list[str]
    """Empty unless one of our seats acts. A shared screen gets those that tell no secret."""
    word_labels: dict[str, str]
    """What to call each word among the arguments of those actions."""
    undo: Literal["free", "revealing", "asking"] | None
    undo_asked: UndoAsked | None
    can_redo: bool
    can_replay: bool
    hints: bool
    awaited: int
    """How many guests must still come before anyone may act."""
    company: Company | None
    race: Race | None
    """During a race, and in the position that ends one."""
    stalled: str
    """Why the bot that should act has stopped. It goes on after a `retry`."""
    stalled_seat: int | None
    unsaved: str
    """Why the game could not be saved."""
    young: YoungSeat | None


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


# From a client on the network, first.


class Trying(TypedDict):
    game: int
    """Counted from 0 at this table, the present one included."""
    at: int
    key: str
    """A random text. With the same one, the same trial goes on."""


class Join(TypedDict):
    type: Literal["join"]
    protocol: int
    token: str
    name: NotRequired[str | None]
    language: NotRequired[str | None]
    ticket: NotRequired[str]
    """A random text. With the same one, an invitation gives the same seat."""
    held: NotRequired[str]
    """A seat's token from before. While it is good, an invitation gives that seat and no other."""
    key: NotRequired[str]
    """The server's, which makes this connection the table's owner."""
    paced: NotRequired[bool]
    """Whether it will say when it has `shown` each position."""
    seat: NotRequired[int]
    """With an invitation: the empty seat to take."""
    picking: NotRequired[bool]
    """Whether to be shown the `door` if there is a choice to make, or no empty seat."""
    ask: NotRequired[int]
    """A seat that is held, to ask for it back."""
    withdraw: NotRequired[bool]
    """Whether to take back what this ticket has asked."""
    seen: NotRequired[int]
    """The last revision that the player saw. What they have missed since then comes first."""
    trying: NotRequired[Trying]
    """With a seat's token: to play on from a finished game's position, alone against bots."""


# Requests. Each has one answer, with the same `id`.

ActionRequestType = Literal["play", "why-not", "preview", "path"]
PlainRequestType = Literal[
    "hint", "peek", "undo", "allow-undo", "deny-undo", "redo", "rematch", "retry", "shown",
    "catch-up",
]  # fmt: skip
PauseRequestType = Literal["pause", "resume"]
HistoryRequestType = Literal["log", "replay", "review"]
SeatRequestType = Literal[
    "free-seat", "reissue-seat", "seat-link", "stand-in", "give-back", "allow-seat", "deny-seat"
]
TableRequestType = Literal[
    "ping", "invitation", "watching-link", "asking-link", "allow-hints", "forbid-hints"
]


class ActionRequest(TypedDict):
    type: ActionRequestType
    id: int
    revision: int
    action: str
    follows: NotRequired[int]
    """In a shared step, how many actions the seat has played since that revision."""
    seat: NotRequired[int]
    """For a connection that plays several of the actors."""


class LookRequest(TypedDict):
    """For the fork that a player has come to in a scene's choices."""

    type: Literal["look"]
    id: int
    revision: int
    chosen: str
    """What gave that fork; nothing for the first."""
    tried: NotRequired[str]
    """What the spot or the button under the pointer gives."""
    refused: NotRequired[tuple[str, str]]
    """A spot that gives nothing, and the pose of the thing in hand, to be told why."""
    peeking: NotRequired[bool]
    seat: NotRequired[int]


class PlainRequest(TypedDict):
    type: PlainRequestType
    id: int
    revision: int
    seat: NotRequired[int]
    """Whose undo is allowed or denied, since another may have asked meanwhile; or whose hint."""


class HistoryRequest(TypedDict):
    type: HistoryRequestType
    id: int
    at: NotRequired[int | None]
    """After so many actions; None is now."""
    game: NotRequired[int | None]
    """An index into an update's `earlier`; None is the present game."""
    better: NotRequired[int | None]
    """A turning point's `number`, to replay its better turn in place of what was played."""


class SeatRequest(TypedDict):
    type: SeatRequestType
    id: int
    seat: int
    bot: NotRequired[str]
    number: NotRequired[int]
    """Of the asking that is allowed or denied, since someone else may have asked meanwhile."""


class TableRequest(TypedDict):
    type: TableRequestType
    id: int


class PauseRequest(TypedDict):
    """A screen is covered, or uncovered. That pauses a race only if all its people are there."""

    type: PauseRequestType
    id: int


class NameRequest(TypedDict):
    type: Literal["name"]
    id: int
    name: str
    seat: NotRequired[int]
    """An empty one, for the owner."""


class ReactRequest(TypedDict):
    type: Literal["react"]
    id: int
    reaction: str
    seat: NotRequired[int]


class LessonRequest(TypedDict):
    """It has one of these two keys. The table's own game is not touched."""

    type: Literal["lesson"]
    id: int
    stage: NotRequired[int]
    """To begin, from 0."""
    request: NotRequired[dict[str, Any]]
    """A `play` or a `look`, for the stage that was begun last."""


GameRequest = ActionRequest | LookRequest | PlainRequest | HistoryRequest | PauseRequest
Request = GameRequest | SeatRequest | TableRequest | NameRequest | ReactRequest | LessonRequest

RefusalCode = Literal[
    "stale", "not-your-turn", "illegal", "bad-message", "failed",
    "bad-token", "full", "pick-a-seat", "too-fast", "forbidden", "unsaved",
]  # fmt: skip
"""`failed` means that a rule or a bot is broken. The game is unchanged, as after any refusal."""


class Ok(TypedDict):
    type: Literal["ok"]
    id: int
    revision: int


class DoorSeat(TypedDict):
    seat: int
    name: str
    empty: bool
    handicap: list[str]
    """How its rules differ from the table's."""


class Doorway(TypedDict):
    """What someone with an invitation and no seat is shown."""

    name: str
    appearance: AppearanceInfo
    art: Art
    seats: list[DoorSeat]
    """The empty ones that may be taken, and the held ones that may be asked for."""
    asked: SeatAsked | None
    """What this ticket has asked, until it is answered."""


class Refused(TypedDict):
    type: Literal["refused"]
    id: int | None
    """None if it is the connection that is refused, or the message had none."""
    code: RefusalCode
    message: str
    door: NotRequired[Doorway]


class Reason(TypedDict):
    """The answer to `why-not`. The start of an action, then " ...", gets a refusal or None."""

    type: Literal["reason"]
    id: int
    message: str | None


class Preview(TypedDict):
    type: Literal["preview"]
    id: int
    slides: list[Slide]
    aftermath: Aftermath | None
    reach: list[str]
    """Where the pawn could then walk."""


class Looked(TypedDict):
    type: Literal["look"]
    id: int
    choice: Choice
    why: str


class Path(TypedDict):
    type: Literal["path"]
    id: int
    cells: list[str]


class Hinted(TypedDict):
    type: Literal["hint"]
    id: int
    hint: Hint


class Secrets(TypedDict):
    """The answer to `peek`: what the seat to act knows, for a screen that it shares."""

    type: Literal["secrets"]
    id: int
    view: View
    standings: Standings
    actions: list[str]
    word_labels: dict[str, str]
    scene: Scene


class Log(TypedDict):
    type: Literal["log"]
    id: int
    lines: list[LogLine]
    """The latest first."""


class Frame(Snapshot):
    """The answer to `replay`: the position after `at` of the game's `length` actions."""

    type: Literal["frame"]
    id: int
    at: int
    length: int
    missed: list[int] | None
    """Where `review` has so far found our seats to slip; None until the game is over."""
    hint: Hint | None
    """In such a position, the start of the better turn."""


class GraphLine(TypedDict):
    seats: list[int]
    places: list[tuple[float, float]]
    """Across, the share of the game's actions; and up, how well that side stood, from 0 to 1."""


class TurningPoint(TypedDict):
    number: int
    seat: int
    title: str
    text: str
    start: int
    end: int
    """The frames that the turn lies between."""
    better_end: int | None
    """The last frame of the better turn. None if this one is praised."""
    place: tuple[float, float]
    """On the graph."""


class Reviewed(TypedDict):
    """The answer to `review`. The work goes on while it is asked for, until all is judged."""

    type: Literal["review"]
    id: int
    judged: int
    total: int
    lines: list[GraphLine]
    seats: list[int]
    """Ours, or for a watcher all of them."""
    points: list[TurningPoint]
    """Up to three for each of those seats, once all is judged."""


class Link(TypedDict):
    url: str
    qr: list[str]
    """Rows of 1 for dark and 0 for light, with no margin."""


class Links(TypedDict):
    """One link by each of the host's addresses, the likeliest first."""

    type: Literal["links"]
    id: int
    links: list[Link]
    code: NotRequired[str]
    """For ten minutes it stands for the link, at the server's plain address."""


class Taught(TypedDict):
    type: Literal["lesson"]
    id: int
    messages: list[Joined | Update | Ok | Refused | Looked]
    """All that the lesson's own host has said to that."""


Answer = (
    Ok
    | Refused
    | Reason
    | Preview
    | Path
    | Looked
    | Hinted
    | Secrets
    | Log
    | Frame
    | Reviewed
    | Links
    | Taught
)
Message = Joined | Update | Reaction | Answer
