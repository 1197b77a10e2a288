"""The choices made before a game: who sits where, who starts, the options and the handicaps."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from labyrinth.bots.registry import FIRST_RIVAL, bot_keys, stored_bot
from labyrinth.errors import LabyrinthError, ThemeError
from labyrinth.game.game import MAX_NAME
from labyrinth.game.themes import RefusedRules, changed_design
from labyrinth.host.seats import GUEST
from labyrinth.model.internals import steps_of_a_turn
from labyrinth.model.values import Seat
from labyrinth.presenting.options import Option, lengths_of, options_of
from labyrinth.presenting.playable import Fit, fits_of, for_a_seat, for_the_table
from labyrinth.sentences import say, spoken
from labyrinth.settings import Settings
from labyrinth.theme.design import Design
from labyrinth.theme.loading import rules_in_full, with_board
from labyrinth.theme.look import Pawn
from labyrinth.theme.nodes import plain_text
from labyrinth.window.menu.fitting_handicaps import (
    changed_handicap,
    cleared_handicap,
    dealt,
    fitting,
    with_handicaps,
    with_option,
    with_young,
)
from labyrinth.window.screens.people import Handicap, Person, Rules, person, read_handicap, remember
from labyrinth.window.screens.renaming import renamed_seats

_NO_HANDICAP = Handicap({}, {})


class Setup:
    def __init__(
        self, key: str, design: Design, settings: Settings, before: "Setup | None" = None
    ) -> None:
        """Its players are those of the set-up before it, or else of the last game."""
        self._key, self._base, self.settings = key, design, settings
        self.design = design
        self._fits = dict.fromkeys(design.players, Fit(design, {}))
        self._offers: dict[int | None, tuple[object, list[Option]]] = {}
        self.is_a_race = False
        """If so, nobody starts."""
        self._new_seat = Seat(bot=stored_bot(FIRST_RIVAL))
        self.kinds: list[str | None] = [GUEST, None, *bot_keys()]
        stored = [Seat(plain_text(seat["name"]), seat.get("bot")) for seat in settings["seats"]]
        stored = [replace(seat, bot=seat.bot and stored_bot(seat.bot)) for seat in stored]
        seats = before.seats if before else stored or [Seat(), self._new_seat]
        self.seats: list[Seat] = [seat if seat.bot in self.kinds else Seat() for seat in seats]
        colors = {n: str(seat.get("color") or "") for n, seat in enumerate(settings["seats"])}
        self._colors: dict[int, str] = dict(before._colors) if before else colors
        """Of the pawns that were picked. A colour finds its pawn in any game."""
        self._picks: dict[tuple[str, Hashable], str] = before._picks if before else {}
        """Those made on this visit to the menu, by game and player."""
        self._handicaps: dict[Hashable, Handicap] = before._handicaps if before else {}
        """Those chosen on this visit to the menu, by player."""
        self._last_handicaps = {
            _who(n, seat): read_handicap(
                settings["seat_rules"].get(str(n)), facts.get("leans"), facts.get("young")
            )
            for n, (seat, facts) in enumerate(zip(stored, settings["seats"], strict=True))
        }
        self._fitted: tuple[Design, list[Handicap], dict[int, Rules]] | None = None
        self.first: int = before.first if before else settings["first"]
        self.resize(len(self.seats))
        for number, seat in enumerate(self.seats):
            own = person(settings, _own_name(seat)).pawns.get(key)
            if color := self._picks.get((key, _who(number, seat)), own):
                self._colors[number] = color
        self._rules: Rules = {}
        rules = settings["rules"] if settings["theme"] == key else {}
        with suppress(LabyrinthError):  # the theme may have changed since
            self._apply(before._rules if before and before._key == key else rules)

    @property
    def all_pawns(self) -> Sequence[Pawn]:
        """One for each home."""
        return self.design.pawns[: self.design.plan.most_seats]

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
            self._pick(homes.index(home), homes[seat])
        self._pick(seat, home)

    def _pick(self, seat: int, home: int) -> None:
        color = self._colors[seat] = self.all_pawns[home].color
        self._picks[self._key, _who(seat, self.seats[seat])] = color

    def seat_person(self, seat: int, person: Person) -> None:
        """With the pawn that they last had in this game. Their handicap goes by their name."""
        self.seats[seat] = Seat(person.name)
        color = person.pawns.get(self._key, person.color)
        for home, pawn in enumerate(self.all_pawns):
            if pawn.color == color:
                self.choose_pawn(seat, home)
        self._colors[seat] = color

    def settle_name(self, seat: int) -> None:
        """Once it is typed. A newcomer keeps a handicap that was chosen before they had a name."""
        name = _own_name(self.seats[seat])
        known, nameless = person(self.settings, name), _who(seat, Seat())
        if name and known.color:
            self.seat_person(seat, known)
        elif name and nameless in self._handicaps:
            self._handicaps[_who(seat, self.seats[seat])] = self._handicaps.pop(nameless)

    def name(self, seat: int) -> str:
        return self.seats[seat].name.strip() or spoken(self.pawns[seat].name)

    @property
    def player_counts(self) -> list[int]:
        return list(self._fits)

    def resize(self, wanted: int) -> None:
        """To the nearest number that the game allows. An option may have to give way."""
        players = _nearest(self.player_counts, wanted)
        self.design = self._fits[players].design
        self.seats = (self.seats + [self._new_seat] * players)[:players]
        self.first = self.first if self.first < players else 0

    def rename(self, seat: int, name: str) -> None:
        self.seats[seat] = replace(self.seats[seat], name=plain_text(name)[:MAX_NAME])

    def person_renamed(self, old: str, new: str) -> None:
        for seat, name in renamed_seats(list(map(_own_name, self.seats)), old, new).items():
            chosen = self._handicaps.pop(_who(seat, self.seats[seat]), None)
            self.rename(seat, name)
            if name and chosen:
                self._handicaps[_who(seat, self.seats[seat])] = chosen

    def seat_kind(self, seat: int, bot: str | None) -> None:
        self.seats[seat] = replace(self.seats[seat], bot=bot)

    def is_young(self, seat: int) -> bool:
        return self._own(seat).young

    def set_young(self, seat: int, young: bool) -> None:
        self._handicaps[_who(seat, self.seats[seat])] = with_young(self._own(seat), young)

    @property
    def players(self) -> list[Seat]:
        """The seats, as the game is to have them."""
        return [replace(seat, young=self.is_young(n)) for n, seat in enumerate(self.seats)]

    def options(self) -> list[Option]:
        return list(options_of(self._base, self.design))

    def options_for(self, seat: int) -> list[Option]:
        own = self._seat_rules().get(seat, {})
        return [
            option._replace(value=own.get(option.rule, {}).get(option.name, option.value))
            for option in self.options()
            if option.by_seat
        ]

    def offered(self, seat: int | None = None) -> list[Option]:
        """The table's options or a seat's, with only the values that can be dealt."""
        design, players, handicaps = self.design, len(self.seats), self._seat_rules()
        asked, options = self._offers.get(seat, (None, []))
        if asked != (design, players, handicaps):
            if seat is None:
                options = [for_the_table(design, players, option) for option in self.options()]
            else:
                own = with_handicaps(design, handicaps)
                options = [for_a_seat(own, players, o, seat) for o in self.options_for(seat)]
            self._offers[seat] = (design, players, handicaps), options
        return options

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
        with _refused_in_plain_words(option):
            self._apply(with_option(self._rules, option.rule, option.name, value))

    def choose_for(self, seat: int, option: Option, value: Any) -> None:
        design, players, fitted = self.design, len(self.seats), self._seat_rules()
        own = with_option(fitted.get(seat, {}), option.rule, option.name, value)
        usual = next(o for o in self.options() if (o.rule, o.name) == (option.rule, option.name))
        with _refused_in_plain_words(option):
            dealt(design, players, fitted | {seat: own})
            handicap = changed_handicap(self._own(seat), design, players, seat, usual, value)
        self._handicaps[_who(seat, self.seats[seat])] = handicap

    def clear_handicap(self, seat: int) -> None:
        self._handicaps[_who(seat, self.seats[seat])] = cleared_handicap(
            self._own(seat), self.options_for(seat)
        )

    def choose_length(self, short: bool) -> None:
        rules = self._rules
        for length in lengths_of(self._base, self.design):
            value = length.short if short else length.full
            rules = with_option(rules, length.rule, length.name, value)
        with _refused_in_plain_words():
            self._apply(rules)

    def _apply(self, rules: Rules) -> None:
        fits = fits_of(self._base, changed_design(self._base, rules_in_full(rules), "Options"))
        players = _nearest(list(fits), len(self.seats))
        start = dealt(fits[players].design, players, {}).state
        turn = steps_of_a_turn(start, start.turn_seat)
        self._fits, self._rules = fits, rules
        self.is_a_race = {step.together for step in turn} == {"race"}
        self.resize(len(self.seats))

    def _own(self, seat: int) -> Handicap:
        """All of that player's handicap, whether or not it applies here."""
        who, name = _who(seat, self.seats[seat]), _own_name(self.seats[seat])
        if who in self._handicaps:
            return self._handicaps[who]
        if name:
            return person(self.settings, name).handicap
        return self._last_handicaps.get(who, _NO_HANDICAP)

    def _seat_rules(self) -> dict[int, Rules]:
        """What the sheet shows and the game gets. It takes trial deals, so the last is kept."""
        own, last = list(map(self._own, range(len(self.seats)))), self._fitted
        if not (last and last[0] is self.design and last[1] == own):
            options = [option for option in self.options() if option.by_seat]
            last = self._fitted = self.design, own, fitting(self.design, options, own)
        return last[2]

    def as_chosen(self) -> Design:
        design, homes = self.design, self.homes
        if homes != self._usual_homes():
            design = with_board(design, {"seats": {len(homes): [home + 1 for home in homes]}})
        return with_handicaps(design, self._seat_rules())

    def remember(self) -> None:
        own = list(map(self._own, range(len(self.seats))))
        self.settings.change(
            theme=self._key,
            seats=[
                {
                    "name": s.name,
                    "bot": s.bot,
                    "color": self._colors.get(n),
                    "leans": own[n].leans,
                    "young": own[n].young,
                }
                for n, s in enumerate(self.seats)
            ],
            first=self.first,
            rules=self._rules,
            seat_rules={str(seat): handicap.rules for seat, handicap in enumerate(own)},
        )
        for number, (seat, pawn) in enumerate(zip(self.seats, self.pawns, strict=True)):
            if name := _own_name(seat):
                picked = self._colors.get(number, "")
                remember(self.settings, name, self._key, pawn.color, picked, own[number])


def _own_name(seat: Seat) -> str:
    """Empty unless a person at this screen has given one."""
    return "" if seat.bot else seat.name.strip()


def _who(number: int, seat: Seat) -> Hashable:
    """A person's name or, for anyone else, their seat and whether they are a guest or a bot."""
    return _own_name(seat).casefold() or (number, bool(seat.bot), seat.bot == GUEST)


def _nearest(counts: Sequence[int], players: int) -> int:
    return min(counts, key=lambda count: abs(count - players))


@contextmanager
def _refused_in_plain_words(option: Option | None = None) -> Iterator[None]:
    try:
        yield
    except RefusedRules as error:
        why = say("{option}: {value}", option=option.label, value=error.why) if option else ""
        raise ThemeError(why or error.why) from None
