"""The choices made before a game: who sits where, who starts, the options and the handicaps."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from labyrinth.bots.registry import FIRST_RIVAL, bot_keys, stored_bot
from labyrinth.errors import LabyrinthError, ThemeError
from labyrinth.game.game import MAX_NAME, begin
from labyrinth.game.themes import RefusedRules, changed_design
from labyrinth.host.options import Option, lengths_of, options_of
from labyrinth.host.seats import GUEST
from labyrinth.model.values import Seat
from labyrinth.sentences import spoken
from labyrinth.settings import Settings
from labyrinth.theme.design import Design
from labyrinth.theme.loading import rules_in_full, with_board
from labyrinth.theme.look import Pawn
from labyrinth.theme.nodes import plain_text
from labyrinth.theme.seat_rules import with_stored_seat_rules
from labyrinth.window.screens.people import Person, remember

Rules = dict[str, dict[str, Any]]


class Setup:
    def __init__(
        self, key: str, design: Design, settings: Settings, before: "Setup | None" = None
    ) -> None:
        """Its players are those of the set-up before it, or else of the last game."""
        self._key, self._base, self.settings = key, design, settings
        self.design = design
        self.kinds: list[str | None] = [GUEST, None, *bot_keys()]
        stored = [Seat(plain_text(seat["name"]), seat.get("bot")) for seat in settings["seats"]]
        stored = [replace(seat, bot=seat.bot and stored_bot(seat.bot)) for seat in stored]
        seats = before.seats if before else stored or [Seat(), self._new_seat()]
        self.seats: list[Seat] = [seat if seat.bot in self.kinds else Seat() for seat in seats]
        colors = (
            before._colors if before else dict(enumerate(s.get("color") for s in settings["seats"]))
        )
        self._colors: dict[int, object] = dict(colors)
        """Of the pawns that were picked. A colour finds its pawn in any game."""
        self.first: int = settings["first"]
        self.resize(len(self.seats))
        self._rules: Rules = {}
        self._seat_rules: dict[str, Rules] = {}
        with suppress(LabyrinthError):  # the theme may have changed since, or be another
            self._apply(settings["rules"] if settings["theme"] == key else {}, {})
        with suppress(LabyrinthError):
            self._apply(self._rules, before._seat_rules if before else settings["seat_rules"])

    def _new_seat(self) -> Seat:
        return Seat(bot=stored_bot(FIRST_RIVAL))

    @property
    def all_pawns(self) -> Sequence[Pawn]:
        """One for each home."""
        return self.design.pawns[: len(self.design.plan.homes)]

    @property
    def homes(self) -> list[int]:
        """Each seat's, which is also the number of its pawn."""
        colors, seats = [pawn.color for pawn in self.all_pawns], range(len(self.seats))
        homes: dict[int, int] = {}
        for seat in seats:
            for home, color in enumerate(colors):
                if color == self._colors.get(seat) and home not in homes.values():
                    homes.setdefault(seat, home)
        usual = self._usual_homes()
        for seat in (seat for seat in seats if seat not in homes):
            free = (
                h for h in (usual[seat], *usual, *range(len(colors))) if h not in homes.values()
            )
            homes[seat] = next(free)
        return [homes[seat] for seat in seats]

    def _usual_homes(self) -> list[int]:
        return list(map(self.design.pawns.index, self.design.pawns_for(len(self.seats))))

    @property
    def pawns(self) -> list[Pawn]:
        return [self.design.pawns[home] for home in self.homes]

    def choose_pawn(self, seat: int, home: int) -> None:
        """Whoever had it gets this seat's."""
        homes = self.homes
        if home in homes:
            self._colors[homes.index(home)] = self.all_pawns[homes[seat]].color
        self._colors[seat] = self.all_pawns[home].color

    def seat_person(self, seat: int, person: Person) -> None:
        """With the pawn and the handicap that they last had."""
        self.seats[seat] = Seat(person.name)
        for home, pawn in enumerate(self.all_pawns):
            if pawn.color == person.color:
                self.choose_pawn(seat, home)
        with suppress(LabyrinthError):
            self._apply(self._rules, self._seat_rules | {str(seat): person.handicap or {}})

    def name(self, seat: int) -> str:
        return self.seats[seat].name.strip() or spoken(self.pawns[seat].name)

    def resize(self, wanted: int) -> None:
        """To the nearest number that the game allows."""
        players = min(self.design.players, key=lambda count: abs(count - wanted))
        self.seats = (self.seats + [self._new_seat()] * players)[:players]
        self.first = self.first if self.first < players else 0

    def rename(self, seat: int, name: str) -> None:
        self.seats[seat] = replace(self.seats[seat], name=plain_text(name)[:MAX_NAME])

    def seat_kind(self, seat: int, bot: str | None) -> None:
        self.seats[seat] = replace(self.seats[seat], bot=bot)

    def options(self) -> list[Option]:
        return list(options_of(self._base, self.design))

    def options_for(self, seat: int) -> list[Option]:
        own = self._seat_rules.get(str(seat), {})
        return [
            option._replace(value=own.get(option.rule, {}).get(option.name, option.value))
            for option in self.options()
            if option.by_seat
        ]

    def handicap(self, seat: int) -> list[Option]:
        """Those of the seat's options that differ from the table's."""
        table = {(option.rule, option.name): option.value for option in self.options()}
        return [o for o in self.options_for(seat) if o.value != table[o.rule, o.name]]

    @property
    def short(self) -> bool | None:
        """None if the game has only one length."""
        shortened = [length.is_short for length in lengths_of(self._base, self.design)]
        return all(shortened) if shortened else None

    # Each of these raises ThemeError, and changes nothing, if the game could not be set up so.

    def choose(self, option: Option, value: Any) -> None:
        self._apply(_with(self._rules, option.rule, option.name, value), self._seat_rules)

    def choose_for(self, seat: int, option: Option, value: Any) -> None:
        own = _with(self._seat_rules.get(str(seat), {}), option.rule, option.name, value)
        self._apply(self._rules, self._seat_rules | {str(seat): own})

    def clear_handicap(self, seat: int) -> None:
        self._apply(self._rules, self._seat_rules | {str(seat): {}})

    def choose_length(self, short: bool) -> None:
        rules = self._rules
        for length in lengths_of(self._base, self.design):
            rules = _with(rules, length.rule, length.name, length.short if short else length.full)
        self._apply(rules, self._seat_rules)

    def _apply(self, rules: Rules, seat_rules: dict[str, Rules]) -> None:
        before = dict(vars(self))
        try:
            self.design = changed_design(self._base, rules_in_full(rules), "Options")
            self._rules, self._seat_rules = rules, seat_rules
            self.resize(len(self.seats))
            begin(self._with_handicaps(self.design), len(self.seats), 0, 0)
        except LabyrinthError as error:
            vars(self).update(before)
            if isinstance(error, RefusedRules):
                raise ThemeError(error.why) from None
            raise

    def _with_handicaps(self, design: Design) -> Design:
        """Only those that still apply, since seats and rules may have gone since."""
        seat_rules: dict[int, Rules] = {}
        for seat in range(len(self.seats)):
            for option in self.handicap(seat):
                own = seat_rules.get(seat, {})
                seat_rules[seat] = _with(own, option.rule, option.name, option.value)
        return with_stored_seat_rules(design, seat_rules, "Handicap")

    def as_chosen(self) -> Design:
        design, homes = self.design, self.homes
        if homes != self._usual_homes():
            design = with_board(design, {"seats": {len(homes): [home + 1 for home in homes]}})
        return self._with_handicaps(design)

    def remember(self) -> None:
        picked = [self._colors.get(seat) for seat in range(len(self.seats))]
        self.settings.change(
            theme=self._key,
            seats=[
                {"name": s.name, "bot": s.bot, "color": c}
                for s, c in zip(self.seats, picked, strict=True)
            ],
            first=self.first,
            rules=self._rules,
            seat_rules=self._seat_rules,
        )
        for number, (seat, pawn) in enumerate(zip(self.seats, self.pawns, strict=True)):
            if seat.name.strip() and not seat.bot:
                handicap = self._seat_rules.get(str(number), {})
                remember(self.settings, seat.name.strip(), color=pawn.color, handicap=handicap)


def _with(rules: Rules, rule: str, option: str, value: Any) -> Rules:
    return rules | {rule: rules.get(rule, {}) | {option: value}}
