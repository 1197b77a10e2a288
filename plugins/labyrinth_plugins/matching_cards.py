from collections.abc import Collection, Iterator
from itertools import combinations

from labyrinth import Action, Cell, Draft, Event, Rule, Score, State, Step, Verb, hook
from labyrinth_plugins._collecting import add_piles


class MatchingCards(Rule):
    name = "matching-cards"
    help = (
        "Take each older card that a path joins to the one that you laid, if it shows one of the "
        "same {items}. Each scores a point. You may not split the table in two: where you could "
        "take either of two cards but not both, you choose."
    )
    stage = "goal"
    roles = excludes = ("collecting",)
    needs = ("hands",)
    verbs = {"take": Verb("Take a card", ("cell",))}

    @hook
    def setup(self, draft: Draft) -> None:
        add_piles(draft)

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        return [Score("Cards", len(state.pile("collected", seat)), purpose="found")]

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        if state.step.kind == "take":
            hauls = self.hauls(state)
            yield from (Action("take", c) for c in set.union(*hauls) - set.intersection(*hauls))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "tiles_moved" and isinstance(event.moves[0].start, str):
            if isinstance(new := event.moves[0].end, Cell):
                shown = set(draft.board[new].items)
                alike = [
                    c for c in draft.paths(new) if c != new and shown & {*draft.board[c].items}
                ]
                self.take(draft, event.seat, new, fullest_hauls(draft, alike))
        elif event.kind == "take":
            draft.end_step()
            hauls = [haul for haul in self.hauls(draft) if event.args[0] in haul]
            self.take(draft, event.seat, Cell.parse(self.recall(draft, "new")), hauls)

    def hauls(self, state: State) -> list[set[Cell]]:
        return [set(map(Cell.parse, haul)) for haul in self.recall(state, "hauls")]

    def take(self, draft: Draft, seat: int, new: Cell, hauls: list[set[Cell]]) -> None:
        """What is in every haul is taken at once, and the player chooses among the rest."""
        sure = fullest_hauls(draft, set.intersection(*hauls))[0]
        for cell in sorted(sure):
            item = next(item for item in draft.board[cell].items if item in draft.board[new].items)
            who, what = draft.names[seat], draft.item(item)
            text = draft.say("{who} takes a card: {what}.", who=who, what=what)
            draft.lift_tile(seat, cell, text)
            draft.put("collected", seat, item)
            draft.emit("collected", seat, item=item)
        if len(hauls) > 1:
            self.remember(draft, new=str(new), hauls=[sorted(map(str, h - sure)) for h in hauls])
            draft.add_steps(Step("take", seat, "You cannot take them all. Pick a card to take."))


def fullest_hauls(state: State, cards: Collection[Cell]) -> list[set[Cell]]:
    """The sets of these cards that can be taken together, and that no other could be added to."""
    hauls: list[set[Cell]] = []
    for size in range(len(cards), 0, -1):
        for haul in map(set, combinations(sorted(cards), size)):
            if not any(haul < larger for larger in hauls) and stays_whole(state, haul):
                hauls.append(haul)
    return hauls or [set()]


def stays_whole(state: State, without: set[Cell]) -> bool:
    left = set(state.board.cells) - without
    reached = [left.pop()]
    for cell in reached:
        reached += (beside := left.intersection(state.board.neighbours(cell)))
        left -= beside
    return not left
