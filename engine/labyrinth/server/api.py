"""The bodies of the HTTP requests, and of their answers."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

import msgspec

from labyrinth.host.turn_timer import LONGEST_TURN


class NewTable(TypedDict):
    theme: str
    players: list[str]
    first: NotRequired[int]
    seed: NotRequired[int | None]
    rules: NotRequired[dict[str, Any] | None]
    seat_rules: NotRequired[dict[str, Any] | None]
    names: NotRequired[list[str | None]]
    """From the first seat. One with none has its pawn's name until its guest gives one."""
    young: NotRequired[list[int]]
    """The seats whose players a hand leads. Their gentler rules go in `seat_rules`."""
    turn_seconds: NotRequired[Annotated[int, msgspec.Meta(ge=1, le=LONGEST_TURN)] | None]


class OpenedTable(TypedDict):
    table: str
    invite: str
    watch: str
    link: str
    watch_link: str


class TableSummary(TypedDict):
    table: str
    name: str
    players: list[str]
    empty: list[int]
    awaited: int
    """How many guests must still come before anyone may act."""
    actors: list[int]
    winners: list[int]
    asked: list[int]
    """The seats that someone has asked for."""
    turn: int
    state: Literal["playing", "finished", "damaged"]
    fault: str
    """Why it cannot be opened, if it is damaged."""
    games: int
    """How many it holds, the present one included."""
    played: str


class ListedTable(TableSummary, OpenedTable):
    pass


class TableList(TypedDict):
    tables: list[ListedTable]
    more: NotRequired[bool]
    """True if the next page has more finished tables."""


class HeldSeat(TypedDict):
    table: str
    token: str
    player: int
    """Which of the people at one browser, from 1 to 9."""


class GamesQuery(TypedDict):
    seats: list[HeldSeat]
    """Besides those in the cookie."""
    known: NotRequired[str]
    """The `tag` of an earlier answer. For a while, the answer then has a line for each change."""


class OwnGame(TableSummary, HeldSeat):
    seat: int
    waits: Literal["turn", "question", ""]
    """What this seat's player is wanted for."""


class OwnGames(TypedDict):
    games: list[OwnGame]
    """Those that wait for the player, the oldest first; the others in play; then the finished."""
    tag: str


class CodeQuery(TypedDict):
    code: str


class Decoded(TypedDict):
    table: str
    token: str


class Catalogue(TypedDict):
    themes: list[str]
    bots: list[str]
    shelves: dict[str, str]
    """The label of each group by which the themes can be narrowed."""


class ThemeCard(TypedDict):
    name: str
    description: str
    ages: int
    minutes: int
    players: str
    shelves: list[str]
    cover: str


class SetupQuery(TypedDict):
    theme: str
    rules: NotRequired[dict[str, Any] | None]
    players: NotRequired[int]
    seat_rules: NotRequired[dict[str, Any]]


class OptionInfo(TypedDict):
    rule: str
    name: str
    label: str
    tip: str
    values: list[Any]
    value_labels: list[str]
    value: Any
    by_seat: bool
    amounts: dict[str, dict[str, int]]
    """For a length that may differ by seat: what each word comes to, by the number of players."""
    young: NotRequired[Any]
    """Among `seat_options`: the gentler value for a young child, if there is one."""


class LengthInfo(TypedDict):
    rule: str
    name: str
    short: Any
    full: Any
    is_short: bool


class PlayableInfo(TypedDict):
    """For one number of players, with only the values that can be dealt."""

    changes: dict[str, dict[str, Any]]
    """By rule and option, what must stand in for a chosen value. The rest has them in force."""
    options: list[OptionInfo]
    seat_options: list[OptionInfo]
    """For one seat, while the others play as the table does."""
    lengths: list[LengthInfo]


class SetupInfo(TypedDict):
    players: list[int]
    options: list[OptionInfo]
    lengths: list[LengthInfo]
    playable: dict[str, PlayableInfo]
    """By the number of players."""
    seats: NotRequired[list[list[OptionInfo]]]
    """Given `players`: what each seat may have, beside the others' `seat_rules`."""


class Failure(TypedDict):
    code: str
    message: str
