"""The bodies of the HTTP requests that take the server's key, and of their answers."""

from typing import Any, Literal, NotRequired, TypedDict


class NewTable(TypedDict):
    theme: str
    players: list[str]
    first: NotRequired[int]
    seed: NotRequired[int | None]
    rules: NotRequired[dict[str, Any] | None]
    seat_rules: NotRequired[dict[str, Any] | None]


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


class Failure(TypedDict):
    code: str
    message: str
