from collections.abc import Iterator

from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Item,
    Mark,
    Rule,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)

LOW = 3
THREAT = (
    "When it turns, the nearest pawn in the corridors that it faces must roll. On 1 to 3 that "
    "player loses one {item} from the game, or spends a {reroll}."
)


class Dragon(Rule):
    name = "dragon"
    help = (
        "After each find, roll a die. On 4 to 6, move a guard to any empty loose tile. On 1 to 3 "
        "the {dragon} turns clockwise, and may catch a pawn."
    )
    needs = ("guards", "collecting", "pawns")
    pieces = {
        "dragon": Item("Dragon", "🐲", color="#3fb354", help=THREAT),
        "reroll": Item("Reroll", "🎲"),
    }
    print_needs = ("1 six-sided die",)
    verbs = {
        "roll": Verb("Roll the die"),
        "lose": Verb("Give up one {item}", ("item",), help="It leaves the game."),
        "reroll": Verb("Spend a {reroll}", help="Roll again, and hope for 4 to 6."),
    }
    schema = {
        "rerolls": {
            "type": "integer",
            "minimum": 0,
            "maximum": 9,
            "default": 2,
            "x-young": 4,
            "title": "{Reroll:s}",
            "description": "How many each player starts with.",
        }
    }
    seat_options = ("rerolls",)

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        yield self.help
        count = self.options_for(seat)["rerolls"]
        yield state.say("You have {count} {reroll}.", "You have {count} {reroll:s}.", count=count)

    @hook
    def setup(self, draft: Draft) -> None:
        centre = Cell(draft.board.rows // 2, draft.board.columns // 2)
        if centre not in draft.board:
            plain = draft.say("The {dragon} needs a tile in the middle. In Board, fill that hole.")
            why = "the dragon needs a tile in the centre"
            raise SetupError(explained(why, plain), key="board.map")
        draft.set_token("dragon", centre)
        self.remember(draft, facing="N")
        for seat in draft.seats:
            rerolls = ["reroll"] * self.options_for(seat)["rerolls"]
            draft.add_pile("rerolls", seat, rerolls, label="{Reroll:s}", held=True)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        kind, seat = state.step.kind, state.step.seat
        if kind in ("find-roll", "escape-roll"):
            yield Action("roll")
        elif kind == "caught":
            yield from (Action("lose", item) for item in state.pile("collected", seat))
            yield from (Action("reroll") for _ in state.pile("rerolls", seat))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        match event.kind:
            case "pushed" if self.recall(draft, "die"):
                self.remember(draft, die=None)
            case "collected":
                prompt = "Roll the die: 1 to 3 turns the {dragon}, and 4 to 6 moves a guard."
                draft.add_steps(Step("find-roll", seat, prompt))
            case "roll" if draft.step.kind == "find-roll":
                if self._roll(draft, seat) <= LOW:
                    self._turn_dragon(draft, seat)
                else:
                    draft.add_steps(Step("post", seat, "Pick a guard, then an empty tile for it."))
            case "roll" | "reroll":
                if event.kind == "reroll":
                    draft.take("rerolls", seat)
                if self._roll(draft, seat) <= LOW:
                    prompt = "The {dragon} has caught you. Choose one {item} to give up."
                    if draft.pile("rerolls", seat):
                        prompt = "The {dragon} has caught you. Give up one {item}, or roll again."
                    draft.add_steps(Step("caught", seat, prompt))
            case "lose":
                draft.end_step()
                who, item = draft.names[seat], draft.take("collected", seat, event.args[0])
                text = draft.say(
                    "{who} loses {what} to the {dragon}.", who=who, what=draft.item(item)
                )
                draft.emit("lost", seat, text, item=item)

    def _roll(self, draft: Draft, seat: int) -> int:
        face = 1 + draft.random.below(6)
        draft.end_step()
        self.remember(draft, die=[face, seat])
        draft.emit("rolled", seat, _rolled(draft, face, seat))
        return face

    def _turn_dragon(self, draft: Draft, seat: int) -> None:
        facing = "NESWN"["NESW".index(self.recall(draft, "facing")) + 1]
        self.remember(draft, facing=facing)
        draft.emit("dragon_turned", seat, draft.say("The {dragon} turns."), item="dragon")
        seats = [*draft.seats[seat:], *draft.seats[:seat]]
        faced = [s for ring in _corridors(draft, facing) for s in seats if draft.pawns[s] in ring]
        if faced and draft.pile("collected", faced[0]):
            prompt = "The {dragon} has seen you. Roll 4 to 6 to get away."
            draft.add_steps(Step("escape-roll", faced[0], prompt))

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        yield Mark("facing", state.tokens["dragon"], side=self.recall(state, "facing"))
        if die := self.recall(state, "die"):
            yield Mark("die", level=die[0], text=_rolled(state, *die))


def _rolled(state: State, face: int, seat: int) -> str:
    return state.say("{who} rolls a {face}.", who=state.names[seat], face=face)


def _corridors(state: State, facing: str) -> Iterator[set[Cell]]:
    """The cells one step in front of the dragon, then two steps, and so on."""
    lair = state.tokens["dragon"]
    seen = {lair}
    ring = {
        cell for cell in state.board.connected(lair) if cell == state.board.beside(lair, facing)
    }
    while ring:
        yield ring
        seen |= ring
        ring = {other for cell in ring for other in state.board.connected(cell)} - seen
