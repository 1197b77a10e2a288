from labyrinth import Draft, Event, Rule, hook
from labyrinth_plugins._collecting import add_piles, collect, on_the_ground


class CollectOnTheWay(Rule):
    name = "collect-on-the-way"
    help = "You {collect} all that you seek on every tile of a walk, not only the last."
    roles = excludes = ("collecting",)
    needs = ("pawns",)

    @hook
    def setup(self, draft: Draft) -> None:
        add_piles(draft)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "walked":
            sought = [target.item for target in draft.targets(event.seat) if target.cell is None]
            for cell in dict.fromkeys(event.path):
                for item in on_the_ground(draft, cell, event.path[0]):
                    if item in sought:
                        collect(draft, event.seat, item)
