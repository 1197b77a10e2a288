from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Mark,
    Rule,
    SetupError,
    State,
    Target,
    explained,
    hook,
)
from labyrinth_plugins._collecting import add_piles, collect
from labyrinth_plugins._how_many import cut_short, how_many_schema
from labyrinth_plugins._tray_ways import quickest_slides
from labyrinth_plugins._trays import tray_of


class RimCards(Rule):
    name = "rim-cards"
    help = (
        "The {items} stand round each tray, and one card lies face up for all. The first to join "
        "their pawn to that {item} by a path takes the card, and their pawn goes there."
    )
    stage = "goal"
    roles = ("goal", "collecting")
    excludes = ("goal", "collecting")
    needs = ("trays",)
    schema = {
        "cards": how_many_schema("Cards to find", "How many cards there are for all to seek.")
    }

    @hook
    def explain(self) -> str:
        return self.help

    @hook
    def setup(self, draft: Draft) -> None:
        rim = list(tray_of(draft, 0).rim)
        if len(draft.items) != len(rim):
            why = f"there must be {len(rim)} items, one for each fixed tile round a tray"
            plain = draft.say("This game needs exactly {number} things.", number=len(rim))
            raise SetupError(explained(why, plain), key="items")
        start = list(draft.items)[rim.index(draft.homes[0])]
        for seat in draft.seats:
            draft.set_pawn(seat, _places(draft, seat)[start])
        cards = draft.random.shuffled(item for item in draft.items if item != start)
        wanted = self.options["cards"]  # the start has no card, but counts towards a half
        wanted = min(wanted + 1, len(rim)) if isinstance(wanted, int) else wanted
        _, *cards = cut_short(draft, [start, *cards], wanted, "cards")
        add_piles(draft)
        draft.add_pile("goal", None, label="Sought")
        draft.add_pile("deck", None, cards, audience="nobody", label="To come")
        _turn_up(draft)

    @hook
    def targets(self, state: State, seat: int) -> list[Target]:
        return [Target(item, _places(state, seat)[item]) for item in state.pile("goal", None)]

    @hook
    def view(self, state: State) -> list[Mark]:
        places = [place for seat in state.seats for place in _places(state, seat).items()]
        return [Mark("picture", cell, item=item) for item, cell in places]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind != "tiles_moved":
            return
        for item in draft.pile("goal", None):
            if path := _path_to(draft, event.seat, item):
                draft.walk(event.seat, path)
                collect(draft, event.seat, draft.take("goal", None))
                _turn_up(draft)

    @hook
    def rank(self, state: State, actions: list[Action]) -> dict[Action, float]:
        seat, quickest = state.step.seat, []
        for item in state.pile("goal", None):
            ends = state.pawns[seat], _places(state, seat)[item]
            if set(ends) <= (tray := tray_of(state, seat)).rim.keys():
                quickest += quickest_slides(state, tray, *ends)
        return {a: 0.5 * (a.args[0] in quickest) for a in actions if a.verb == "slide"}


def _places(state: State, seat: int) -> dict[str, Cell]:
    return dict(zip(state.items, tray_of(state, seat).rim, strict=False))


def _path_to(state: State, seat: int, item: str) -> tuple[Cell, ...]:
    return state.paths(state.pawns[seat]).get(_places(state, seat)[item], ())


def _turn_up(draft: Draft) -> None:
    """A card that somebody's paths lead to already is passed over, while there is another."""
    deck = draft.pile("deck", None)
    fair = (item for item in deck if not any(_path_to(draft, s, item) for s in draft.seats))
    if deck:
        draft.put("goal", None, draft.take("deck", None, next(fair, None)))
