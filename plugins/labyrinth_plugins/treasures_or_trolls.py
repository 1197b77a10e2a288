from collections.abc import Iterator

from labyrinth import Draft, Mark, Outcome, Rule, Score, SetupError, State, hook

KINDS = ("treasure", "troll")


class TreasuresOrTrolls(Rule):
    name = "treasures-or-trolls"
    help = (
        "Hold enough treasures, or enough trolls, to win. If the cards run out first, the most of "
        "one kind wins, and a tie is shared."
    )
    stage = "ending"
    roles = excludes = ("ending",)
    needs = ("goal", "collecting")
    schema = {
        "count": {
            "type": "integer",
            "minimum": 2,
            "maximum": 12,
            "default": 6,
            "x-young": 4,
            "title": "Cards to win",
            "description": "How many of one kind win the game.",
        }
    }
    seat_options = ("count",)

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        count = self.options_for(seat)["count"]
        yield state.say("Hold {number} treasures, or {number} trolls, to win.", number=count)
        yield "If the cards run out first, the most of one kind wins, and a tie is shared."
        if state.teams:
            yield "Partners count their cards together."

    @hook
    def setup(self, draft: Draft) -> None:
        for id_, item in draft.items.items():
            if item.traits.get("kind") not in (*KINDS, "creature", None):
                why = f"the `kind` of `{id_}` must be treasure, troll or creature"
                raise SetupError(why, key=f"items.{id_}")

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        """Partners each score their own part of the team's better kind."""
        better = max(KINDS, key=_kinds(state, *state.team(seat)).__getitem__)
        return [Score("Most of one kind", _kinds(state, seat)[better], "team", purpose="found")]

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        for seat in state.seats:
            held, count = _kinds(state, *state.team(seat)), self.options_for(seat)["count"]
            text = state.say(
                "Treasures: {treasures} of {number}. Trolls: {trolls} of {number}.",
                treasures=held["treasure"],
                trolls=held["troll"],
                number=count,
            )
            yield Mark("status", text=text, seat=seat, audience="owner")

    @hook
    def outcome(self, state: State) -> Outcome | None:
        most = [max(_kinds(state, *state.team(seat)).values()) for seat in state.seats]
        winners = [seat for seat in state.seats if most[seat] >= self.options_for(seat)["count"]]
        if not winners and any(state.targets(seat) for seat in state.seats):
            return None
        winners = winners or [seat for seat in state.seats if most[seat] == max(most)]
        reason = state.say(
            "{who} holds {number} of one kind.",
            "{who} hold {number} of one kind.",
            who=[state.names[seat] for seat in winners],
            count=len(winners),
            number=most[winners[0]],
        )
        return Outcome(winners, reason)


def _kinds(state: State, *seats: int) -> dict[str, int]:
    cards = [card for seat in seats for card in state.pile("collected", seat)]
    kinds = [state.item(card).traits.get("kind", "treasure") for card in cards]
    return {kind: kinds.count(kind) for kind in KINDS}
