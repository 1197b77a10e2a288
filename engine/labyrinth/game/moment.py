"""A game as an immutable chain of moments, each knowing the one before it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice, repeat
from operator import is_

from labyrinth.assets.names import MissingFile
from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, sentence_of
from labyrinth.game.referee import Referee
from labyrinth.game.refusals import explain_refusal, why_not_now
from labyrinth.game.reveals import answers, uncovered
from labyrinth.game.script import Move, Script
from labyrinth.hooks.ruleset import Ruleset
from labyrinth.model.action import Action, parse_action
from labyrinth.model.facts import Facts
from labyrinth.model.internals import actions_played, forget_workings
from labyrinth.model.random import Random
from labyrinth.model.renaming import Renaming
from labyrinth.model.secrecy import sees
from labyrinth.model.sharing import facing, sealed_choices
from labyrinth.model.state import State, first_state
from labyrinth.model.values import FIND_EVENTS, Event, Seat
from labyrinth.sentences import Name, say
from labyrinth.theme.design import Design
from labyrinth.theme.look import Pawn
from labyrinth.theme.named_files import files_of, last_part

NO_HISTORY = say(
    "The earlier moves of this game play out differently now, so they cannot be undone or replayed."
)


@dataclass(frozen=True, eq=False)
class Match:
    """What was chosen before the first push."""

    design: Design
    seats: tuple[Seat, ...]
    first: int
    seed: int
    referee: Referee
    lost: Script | None = None
    """The history of a save that no longer replays, kept so that saving again loses nothing."""
    renamed: bool = False
    """If so, what a rule has made of an earlier name may still be in the position."""

    @property
    def has_history(self) -> bool:
        return self.lost is None

    @property
    def notices(self) -> list[str]:
        """What its players should be told of a save that did not open whole."""
        notices = [] if self.has_history else [NO_HISTORY]
        if missing := files_of(self.design.root, MissingFile):
            notices.append(
                say(
                    "One of this game's files, {first}, is missing or damaged, so something stands "
                    "in for it. If you have its theme, add that to your themes and open it again.",
                    "{count} of this game's files, such as {first}, are missing or damaged, so "
                    "letters stand in for their pictures. If you have its theme, add that to your "
                    "themes and open it again.",
                    count=len(missing),
                    first=last_part(missing[0])[-60:],
                )
            )
        return notices

    @cached_property
    def pawns(self) -> list[Pawn]:
        return self.design.pawns_for(len(self.seats))

    @cached_property
    def names(self) -> tuple[Name, ...]:
        """A seat that goes by its pawn's name does so in every language."""
        both = zip(self.seats, self.pawns, strict=True)
        texts = (pawn.name if seat.name == pawn.name else seat.name for seat, pawn in both)
        return tuple(_name(text, id(text), seat) for seat, text in enumerate(texts))

    def blank_state(self) -> State:
        design, plan = self.design, self.design.plan
        used = plan.seats(len(self.seats))
        facts = Facts(
            items=design.items,
            pieces=design.pieces,
            places=plan.places,
            homes=tuple(plan.homes[home] for home in used if plan.homes),
            names=self.names,
            wording=design.wording,
            roles=frozenset(role for choice in design.rules for role in choice.rule.roles),
            judge=self.referee,
        )
        starts = tuple(plan.starts[home] for home in used if plan.starts)
        board, stock = plan.lay_with_stock(Random(self.seed, "board"), len(used))
        return first_state(facts, board, stock, starts, self.first, self.seed)

    def start(self) -> "Moment":
        result = self.referee.start(self.blank_state())
        return Moment(self, result.state, events=result.events)


@lru_cache(maxsize=256)
def _name(text: str, its_id: int, seat: int) -> Name:
    """Games with the same players share their names, and so the sentences that are kept."""
    return Name(text, seat)


def new_match(design: Design, seats: Sequence[Seat], first: int, seed: int) -> Match:
    pawns = design.pawns_for(len(seats))
    both = zip(seats, pawns, strict=True)
    named = [replace(seat, name=str(seat.name or pawn.name)) for seat, pawn in both]
    return Match(design, tuple(named), first, seed, Referee(Ruleset(design.rules)))


@dataclass(slots=True, eq=False, repr=False)
class Moment:
    """Nothing changes one. It is not frozen only because that would slow down every action."""

    match: Match
    state: State
    _previous: "Moment | None" = None
    action: Action | None = None
    events: tuple[Event, ...] = ()
    used_chance: bool = False
    read_a_secret: bool = False
    mover: int | None = None
    """Whose action led here."""
    same_step: bool = False
    """Whether that was in a shared step, which is still open."""
    notes: tuple[Event, ...] = ()
    """Take-backs that ended here, which the log must show."""
    _script: Script | None = field(default=None, init=False)
    _revealed: bool | None = field(default=None, init=False)

    @property
    def previous(self) -> "Moment | None":
        """With this moment's seats, whoever sat there at the time."""
        if (previous := self._previous) and previous.match.seats is not self.match.seats:
            self._previous = previous._in(self.match)
        return self._previous

    @property
    def actor(self) -> int | None:
        return self.state.steps[0].seat if self.state.steps else None

    def facing(self, seat: int | None) -> "Moment":
        """With one of the actors as its `actor`, to be asked about but not to be played on."""
        state = self._facing(seat)
        return self if state is self.state else replace(self, state=state)

    def _facing(self, seat: int | None) -> State:
        if seat is None or seat == self.actor:
            return self.state
        if seat not in self.state.actors:
            raise IllegalAction(why_not_now(self.state, seat))
        return facing(self.state, seat)

    @property
    def move(self) -> Move:
        """What led here."""
        in_turn = self._previous is None or self.mover == self._previous.actor
        return str(self.action), None if in_turn else self.mover

    @property
    def is_racing(self) -> bool:
        return self.state.step.together == "race"

    @property
    def found(self) -> bool:
        """Whether the action that led here was seen to find something."""
        return any(e.kind in FIND_EVENTS and e.audience == "all" for e in self.events)

    def is_secret(self, action: Action) -> bool:
        """Whether the other seats would not be told that the actor had chosen it."""
        sealed = self.state.step.together == "sealed"
        return sealed or self.match.referee.rules.verbs[action.verb].secret

    def backwards(self) -> Iterator["Moment"]:
        """This moment, then each one before it."""
        moment: Moment | None = self
        while moment is not None:
            yield moment
            moment = moment.previous

    def since(self, earlier: "Moment") -> list["Moment"]:
        """The moments after an earlier one, in order, up to this one."""
        count = actions_played(self.state) - actions_played(earlier.state)
        return list(islice(self.backwards(), count))[::-1]

    def history(self) -> list["Moment"]:
        """Every moment so far, the first first."""
        return list(self.backwards())[::-1]

    def read(self, action: Action | str) -> Action:
        if not isinstance(action, Action | str):
            raise InvalidAction(f"{action!r} is neither an action nor its text")
        design = self.match.design
        verbs = self.match.referee.rules.verbs
        return parse_action(str(action), verbs, (*design.items, *design.pieces))

    def checked(self, wanted: Action | str, seat: int | None = None) -> Action:
        """The legal action that is meant; raises InvalidAction or IllegalAction."""
        return self._checked(wanted, self._facing(seat))

    def _checked(self, wanted: Action | str, state: State) -> Action:
        legal, refused = self.match.referee.choices(state)
        if any(map(is_, legal, repeat(wanted))):
            return wanted  # type: ignore[return-value]
        if type(wanted) is str and wanted in (texts := list(map(str, legal))):
            return legal[texts.index(wanted)]
        action = self.read(wanted)
        if action in legal:
            return action
        verbs = self.match.referee.rules.verbs
        raise IllegalAction(refused.get(action) or explain_refusal(state, action, verbs))

    def why_not(self, action: Action | str, seat: int | None = None) -> str | None:
        try:
            self.checked(action, seat)
        except (InvalidAction, IllegalAction) as error:
            return sentence_of(error)
        return None

    def play(self, wanted: Action | str, seat: int | None = None) -> "Moment":
        moment = self.after(wanted, seat)
        forget_workings(self.state)  # history keeps every state; it need not keep their workings
        return moment

    def after(self, wanted: Action | str, seat: int | None = None) -> "Moment":
        """As `play`, for when other actions will be tried from here too."""
        state = self.state if seat is None else self._facing(seat)
        action = self._checked(wanted, state)
        result = self.match.referee.apply(state, action)
        return Moment(
            self.match,
            result.state,
            self,
            action,
            result.events,
            result.used_chance,
            result.read_a_secret,
            state.step.seat,
            result.same_step,
        )

    def seen_by(self, viewer: int | None) -> list[Event]:
        state = self.state
        return [
            e for e in self.events if e.audience == "all" or sees(state, viewer, e.audience, e.seat)
        ]

    def log_for(self, viewer: int | None) -> Iterator[Event]:
        """The events with a sentence that the viewer may read, the latest first."""
        for moment in self.backwards():
            yield from reversed(moment.notes)
            yield from (event for event in reversed(moment.seen_by(viewer)) if event.text)

    def revealed(self) -> bool:
        """Whether the action that led here told anyone something new."""
        if self.previous is None or sealed_choices(self.state):
            return False
        if self._revealed is None:  # each update asks it of the last few actions
            before, told = self.previous.state, self.used_chance or self.read_a_secret
            told = told or answers(before) or uncovered(before, self.mover, self.events, self.state)
            self._revealed = told
        return self._revealed

    def back_to(self, earlier: "Moment", asker: int) -> "Moment":
        """An earlier moment, with a note in its log if going back there passes a reveal."""
        undone = self.since(earlier)
        point = (undone and undone[0].previous) or self  # with whoever sits at the table now
        seats = [note.seat for moment in undone for note in moment.notes]
        if any(moment.revealed() for moment in undone):
            seats.append(asker)
        return point.noting(seats)

    def without(self, sealed: "Moment") -> "Moment":
        """As if one choice of the present sealed step had not been made. The others stand."""
        moment = sealed.previous or self
        for step in self.since(moment):
            if step.action and step.mover != sealed.mover:
                moment = moment.after(step.action, step.mover)
            moment = moment.noting([note.seat for note in step.notes])
        return moment

    def noting(self, seats: Sequence[int]) -> "Moment":
        """With a note for each of these seats that it took back a move after a reveal."""
        notes = [Event("taken_back", s, text=take_back_text(self.state.names[s])) for s in seats]
        return replace(self, notes=(*self.notes, *notes)) if notes else self

    def script(self) -> Script:
        """From the first moment to this one. Only what is new since it was last asked is read."""
        unread: list[Moment] = []
        known: Moment | None = self
        while known and known._script is None:
            unread.append(known)
            known = known._previous
        script = (known and known._script) or self.match.lost or Script()
        for moment in reversed(unread):
            script = script.playing(moment.move) if moment.action else script
            for note in moment.notes:
                script = script.noting(note.seat)
            moment._script = script
        return script

    def following(self, moves: Iterable[Move], notes: Iterable[tuple[int, int]]) -> "Moment":
        """After those actions, with take-backs noted as a `Script` lists them."""
        seats: dict[int, list[int]] = defaultdict(list)
        for after, seat in notes:
            seats[after].append(seat)
        moment = self.noting(seats.get(0, ()))
        for count, move in enumerate(moves, 1):
            moment = moment.play(*move).noting(seats.get(count, ()))
        return moment

    def __reduce__(self) -> tuple[object, ...]:
        """As its first moment and the actions since, for pickle would recurse down the chain."""
        first, *later = history = self.history()
        notes = [(at, note.seat) for at, moment in enumerate(history) for note in moment.notes]
        moves = [moment.move for moment in later]
        return _played, (first.match, first.state, first.events, moves, notes)

    def reseated(self, seat: int, who: Seat) -> "Moment":
        """The same game, with that name and bot in the seat. An empty name is the pawn's."""
        match, seats = self.match, list(self.match.seats)
        seats[seat] = replace(who, name=str(who.name or match.pawns[seat].name))
        if tuple(seats) == match.seats:
            return self
        renamed = match.renamed or seats[seat].name != match.seats[seat].name
        return self._in(replace(match, seats=tuple(seats), renamed=renamed))

    def _in(self, match: Match) -> "Moment":
        """This moment with other seats. Those before it follow when they are asked for."""
        renaming = Renaming(self.match.names, match.names)
        state = renaming.state(self.state)
        events, notes = renaming.events(self.events), renaming.events(self.notes)
        if renaming.missed_one and match.has_history:
            with suppress(LabyrinthError):  # a rule may even play differently for another name
                script = self.script()
                return match.start().following(script.moves(), script.notes)
        return replace(self, match=match, state=state, events=events, notes=notes)


def _played(
    match: Match,
    first: State,
    events: tuple[Event, ...],
    moves: list[Move],
    notes: list[tuple[int, int]],
) -> Moment:
    return Moment(match, first, events=events).following(moves, notes)


def take_back_text(who: str) -> str:
    return say("{who} takes back a move after something new was revealed.", who=who)
