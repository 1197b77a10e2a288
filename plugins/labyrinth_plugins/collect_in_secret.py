from labyrinth import Draft, hook
from labyrinth_plugins.collect import Collect


class CollectInSecret(Collect):
    name = "collect-in-secret"
    help = "End a walk on what you seek to {collect} it. Its card goes into your secret hand."
    roles = ("collecting", "secret-hands")
    excludes = ("collecting",)

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile(
                "collected", seat, audience="team", label="In hand", held=True, purpose="other"
            )
