from labyrinth import Draft, Event, Rule, hook
from labyrinth_plugins._collecting import add_piles, collect, on_the_ground


class Collect(Rule):
    name = "collect"
    help = "End a walk on what you seek to {collect} it. Passing over it is not enough."
    roles: tuple[str, ...] = ("collecting",)
    needs = ("pawns",)

    @hook
    def setup(self, draft: Draft) -> None:
        add_piles(draft)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind != "walked":
            return
        here = on_the_ground(draft, event.path[-1], event.path[0])
        for target in draft.targets(event.seat) if here else ():
            if target.item is not None and target.cell is None and target.item in here:
                collect(draft, event.seat, target.item)
                return
