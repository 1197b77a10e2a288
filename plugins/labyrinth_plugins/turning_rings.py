from collections.abc import Iterator, Sequence

from labyrinth import (
    Action,
    Draft,
    Entry,
    Event,
    Rule,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)
from labyrinth_plugins._joined_rings import join_up


class TurningRings(Rule):
    name = "turning-rings"
    help = (
        "A ring turns clockwise, with all that is on it. The inner ring turns as many notches as "
        "you like, but only once in a turn. Any other goes one notch for each move."
    )
    roles = ("shape-of-the-turn",)
    needs = ("pawns",)
    excludes = ("shape-of-the-turn", "heights")
    verbs = {
        "turn": Verb(
            "Turn a ring", ("entry", "number"), help="Pick a ring, and how many notches it goes."
        )
    }

    @hook
    def setup(self, draft: Draft) -> None:
        board = draft.board
        if "rows" not in board.wraps or board.spare_of(0):
            why = "`turning-rings` needs `board.shape: round`, or rows that wrap and no spare"
            plain = draft.say("Turning rings need a round board.")
            raise SetupError(explained(why, plain), key="board")
        if len(_rings(draft)) < 2 or 2 * len(_rings(draft)) != len(board.entries):
            why = "`turning-rings` needs two rows or more under `board.slides`, and no column"
            plain = draft.say("At least two rings must turn, so make all their tiles loose.")
            raise SetupError(explained(why, plain), key="board.slides")
        join_up(draft)

    @hook
    def turn(self, seat: int) -> list[Step]:
        return [
            Step("first-ring", seat, "Turn a ring clockwise."),
            Step("second-ring", seat, "Turn a ring once more."),
            Step("walk", seat),
        ]

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        if state.step.kind in ("first-ring", "second-ring"):
            *outer, inner = _rings(state)
            yield from (Action("turn", ring, 1) for ring in outer)
            yield from (Action("turn", inner, n) for n in range(1, len(state.board.line(inner))))

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        if state.step.kind != "second-ring" or not self.recall(state, "inner"):
            return {}
        inner, why = _rings(state)[-1], state.say("The inner ring turns only once in a turn.")
        return {a: why for a in actions if a.verb == "turn" and a.args[0] == inner}

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind != "turn":
            return
        (ring, notches), seat = event.args, event.seat
        self.remember(draft, inner=draft.step.kind == "first-ring" and ring == _rings(draft)[-1])
        draft.end_step()
        if notches == 1:
            draft.push(seat, ring)
            return
        cells = draft.board.line(ring)
        text = draft.say(
            "{who} turns the inner ring {count} notch.",
            "{who} turns the inner ring {count} notches.",
            who=draft.names[seat],
            count=notches,
        )
        ends = cells[notches:] + cells[:notches]
        draft.move_tiles(seat, dict(zip(cells, ends, strict=True)), text)


def _rings(state: State) -> list[Entry]:
    """From the outside in, each by the entry that turns it clockwise."""
    return [entry for entry in state.board.entries if entry.side == "left"]
