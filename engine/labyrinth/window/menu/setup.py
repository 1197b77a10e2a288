"""The choices made before a game: who sits where, who starts, and the theme's options."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from labyrinth.bots.registry import known_bots
from labyrinth.client.connection import Connection
from labyrinth.client.local import start_game
from labyrinth.errors import LabyrinthError
from labyrinth.game.game import MAX_NAME
from labyrinth.game.themes import changed_design
from labyrinth.hooks.options import option_values, rule_title, title_of
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.model.values import Seat
from labyrinth.model.wording import Wording
from labyrinth.theme.design import Design
from labyrinth.theme.look import Pawn
from labyrinth.theme.nodes import plain_text
from labyrinth.window.settings import Settings

_SWITCH = "enabled"


class Option(NamedTuple):
    rule: str
    name: str
    label: str
    tip: str
    values: Sequence[Any]
    value: Any


class Setup:
    def __init__(
        self, key: str, design: Design, settings: Settings, seats: Sequence[Seat] = ()
    ) -> None:
        """It starts from the seats given, or else from the last game's."""
        self._key, self._base, self._settings = key, design, settings
        self.design = design
        self.kinds: list[str | None] = [None, *(entry.key for entry in known_bots())]
        stored = [Seat(plain_text(seat["name"]), seat.get("bot")) for seat in settings["seats"]]
        self.seats = [
            s if s.bot in self.kinds else Seat()
            for s in seats or stored or [Seat(), self._new_seat()]
        ]
        self.first: int = settings["first"]
        self.resize(max(design.players[0], min(design.players[-1], len(self.seats))))
        self._rules: dict[str, dict[str, Any]] = {}
        if settings["theme"] == key:
            try:
                self._apply(settings["rules"])
            except LabyrinthError:
                self._apply({})  # the theme has changed since

    def _new_seat(self) -> Seat:
        return Seat(bot=self.kinds[min(1, len(self.kinds) - 1)])

    @property
    def pawns(self) -> list[Pawn]:
        return self.design.pawns_for(len(self.seats))

    def name(self, seat: int) -> str:
        return self.seats[seat].name.strip() or self.pawns[seat].name

    def resize(self, players: int) -> None:
        self.seats = (self.seats + [self._new_seat()] * players)[:players]
        self.first = self.first if self.first < players else 0

    def rename(self, seat: int, name: str) -> None:
        self.seats[seat] = replace(self.seats[seat], name=plain_text(name)[:MAX_NAME])

    def seat_kind(self, seat: int, bot: str | None) -> None:
        self.seats[seat] = replace(self.seats[seat], bot=bot)

    def options(self) -> list[Option]:
        """From the rules' own schemas, as the theme's `menu` allows."""
        menu = self._base.root.data().get("menu", {})
        active = {choice.key: choice.options for choice in self.design.rules}
        options = []
        for key in sorted({*active, *(key for key, on in menu.items() if on and "." not in key)}):
            rule = load_rule(find_rule(key))
            pieces = {**rule.pieces, **self._base.pieces, **self.design.pieces}
            say = Wording(pieces, self.design.words).say
            if menu.get(key):
                options.append(
                    Option(
                        key,
                        _SWITCH,
                        rule_title(rule, pieces),
                        say(rule.help),
                        (False, True),
                        key in active,
                    )
                )
            for name, schema in rule.schema.items() if key in active else ():
                if (values := option_values(schema)) and menu.get(f"{key}.{name}", True):
                    label, tip = (
                        schema.get("title", title_of(name)),
                        schema.get("description", rule.help),
                    )
                    options.append(
                        Option(key, name, say(label), say(tip), values, active[key][name])
                    )
        return options

    def choose(self, option: Option, value: Any) -> None:
        """Raises ThemeError, and changes nothing, if the rules would not mix."""
        self._apply(
            self._rules | {option.rule: self._rules.get(option.rule, {}) | {option.name: value}}
        )

    def _apply(self, rules: dict[str, dict[str, Any]]) -> None:
        self.design, self._rules = changed_design(self._base, rules, "Options"), rules

    def start(self) -> Connection:
        connection = start_game(self.design, self.seats, None, self.first)
        seats = [{"name": seat.name, "bot": seat.bot} for seat in self.seats]
        self._settings.change(theme=self._key, seats=seats, first=self.first, rules=self._rules)
        return connection
