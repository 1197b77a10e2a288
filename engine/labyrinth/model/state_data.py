"""A state as JSON-ready data, and back."""

from dataclasses import asdict
from typing import Any

from labyrinth.frozen import EMPTY, Frozen, freeze, thaw
from labyrinth.maze.board import chassis_of, make_board, spares_of, tiles_of
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import GAP, Tile, other_items, parse_sides
from labyrinth.model.action import STAY
from labyrinth.model.draft import Draft
from labyrinth.model.sharing import choices_at, sealed_choices, with_sealed
from labyrinth.model.state import State
from labyrinth.model.tile_checks import check_gap
from labyrinth.model.values import Outcome, SealedChoice, Step, usual_purpose
from labyrinth.sentences import Text


def state_to_data(state: State) -> dict[str, Any]:
    sealed = [{"step": _step_to_data(s), "action": str(a)} for s, a in sealed_choices(state)]
    board = state.board
    return {
        "tiles": list(map(_tile_to_data, tiles_of(board))),
        "spares": {place: _tile_to_data(tile) for place, tile in spares_of(board).items()},
        "pawns": [str(cell) for cell in state.pawns],
        "tokens": {item: str(cell) for item, cell in state.tokens.items()},
        "piles": [
            {
                "name": pile.name,
                "owner": pile.owner,
                "items": list(pile.items),
                "audience": thaw(pile.audience),
                "label": pile.label,
                "held": pile.held,
                "mix": pile.mix,
                "drawn_from": thaw(pile.drawn_from),
            }
            | ({} if pile.purpose == usual_purpose(pile.name) else {"purpose": pile.purpose})
            for pile in state.piles
        ],
        "steps": list(map(_step_to_data, state.steps)),
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "next_seat": state._next_seat,
        "turn_over": state._turn_over,
        "opening": state._opening,
        "first": state._first,
        "played": state._played,
        "last_push": state.last_push and str(state.last_push),
        "teams": thaw(state.teams),
        "secrets": [thaw(asdict(secret)) for secret in state._secrets.values()],
        "hidden_traits": list(state._hidden_traits),
        "memory": thaw(state._memory),
        "outcome": state.outcome
        and {"winners": list(state.outcome.winners), "reason": state.outcome.reason},
    } | ({"sealed": sealed} if sealed else {})


def _step_to_data(step: Step) -> dict[str, Any]:
    data = {"kind": step.kind, "seat": step.seat, "prompt": step.prompt}
    return dict(data, together=step.together) if step.together else data


def _tile_to_data(tile: Tile) -> dict[str, Any] | None:
    if not tile.sides:
        return None
    data: dict[str, Any] = {"sides": tile.sides}
    if tile.item:
        data["item"] = tile.item
        if others := other_items(tile):
            data["other_items"] = list(others)
    if tile.traits:
        data["traits"] = thaw(tile.traits)
    return data


def _tile_from_data(data: dict[str, Any]) -> Tile:
    tile = Tile(data["sides"], data.get("item"), data.get("traits", {}))
    return tile.with_items(*tile.items, *data["other_items"]) if "other_items" in data else tile


def same_position(replayed: State, saved: State, renamed: bool = False) -> bool:
    """Whether they differ at most as a later release may: in wording, or by remembering more.

    Once a player has been `renamed`, any text that a rule has noted may differ too.
    """
    ours, theirs = _unlabelled(state_to_data(replayed)), _unlabelled(state_to_data(saved))
    ours["memory"] = {
        rule: {key: fact for key, fact in facts.items() if key in theirs["memory"][rule]}
        for rule, facts in ours["memory"].items()
        if rule in theirs["memory"]
    }
    noted = ("memory", "secrets", "traits") if renamed else ()
    return _alike(ours, theirs, noted)


def _unlabelled(data: dict[str, Any]) -> dict[str, Any]:
    return data | {
        "piles": [pile | {"label": "", "purpose": ""} for pile in data["piles"]],
        "steps": [(step["kind"], step["seat"]) for step in data["steps"]],
        "sealed": [(c["step"]["seat"], c["action"]) for c in data.get("sealed", ())],
        "outcome": data["outcome"] and data["outcome"]["winners"],
    }


def _alike(replayed: Any, saved: Any, noted: tuple[str, ...], loose: bool = False) -> bool:
    """A sentence that a rule keeps, in its memory or on a tile, stands for any text."""
    if replayed == saved:
        return True
    if isinstance(replayed, dict) and isinstance(saved, dict) and replayed.keys() == saved.keys():
        return all(_alike(replayed[key], saved[key], noted, loose or key in noted) for key in saved)
    if isinstance(replayed, list) and isinstance(saved, list) and len(replayed) == len(saved):
        return all(_alike(*pair, noted, loose) for pair in zip(replayed, saved, strict=True))
    return isinstance(replayed, str if loose else Text) and isinstance(saved, str)


def state_from_data(data: dict[str, Any], blank: State) -> State:
    """Built through a draft, whose checks raise ValueError for whatever does not fit the game."""
    chassis = chassis_of(blank.board)
    bare = make_board(chassis, [GAP] * len(chassis.cells), {})
    draft = Draft(blank._but(board=bare, _piles=EMPTY))
    if len(data["tiles"]) != len(chassis.cells) or len(data["pawns"]) != len(blank.pawns):
        raise ValueError("its tiles or pawns do not fit its board and seats")
    if bool(data["steps"]) == bool(data["outcome"]):
        raise ValueError("it must have either steps to play or an outcome")
    for place, tile in (*zip(chassis.cells, data["tiles"], strict=True), *data["spares"].items()):
        if tile is None:
            check_gap(blank.board, place)
        else:
            draft.set_tile(place, _tile_from_data(tile))
    if data["teams"]:
        draft.set_teams(data["teams"])
    for secret in data["secrets"]:
        draft.keep_secret(**secret)
    for name in data["hidden_traits"]:
        draft.hide_trait(name)
    for seat, cell in enumerate(data["pawns"]):
        draft.set_pawn(seat, Cell.parse(cell))
    for item, cell in data["tokens"].items():
        draft.set_token(item, Cell.parse(cell))
    for pile in data["piles"]:
        draft.add_pile(**pile)
    draft.add_steps(*(Step(**step) for step in data["steps"]))
    if data["next_seat"] is not None:
        draft.set_next_seat(data["next_seat"])
    ending = data["outcome"]
    state = draft._but(
        turn=int(data["turn"]),
        turn_seat=draft._seat(data["turn_seat"]),
        last_push=_push(data["last_push"], blank) if data["last_push"] is not None else None,
        outcome=ending and Outcome(list(map(draft._seat, ending["winners"])), ending["reason"]),
        _turn_over=data["turn_over"],
        _opening=data["opening"],
        _first=draft._seat(data["first"]),
        _played=int(data["played"]),
        _memory=Frozen(freeze(data["memory"])),
    )
    return _with_choices(state, data["sealed"]) if data.get("sealed") else state


def _with_choices(state: State, data: list[dict[str, Any]]) -> State:
    steps = [Step(**choice["step"]) for choice in data]
    seats = [state.step.seat, *(step.seat for step in steps)]
    fit = len(set(seats).intersection(state.seats)) == len(seats)
    if not fit or any(step.together != "sealed" for step in (state.step, *steps)):
        raise ValueError("its sealed choices do not fit its step")
    unread = with_sealed(state, [SealedChoice(step, STAY) for step in steps])
    choices = []
    for step, text in zip(steps, (choice["action"] for choice in data), strict=True):
        if not (meant := [action for action in choices_at(unread, step) if str(action) == text]):
            raise ValueError(f"seat {step.seat} cannot have chosen `{text[:60]}`")
        choices.append(SealedChoice(step, meant[0]))
    return with_sealed(state, choices)


def _push(text: str, blank: State) -> Push:
    where, _, sides = text.rpartition(" ")
    push = Push(Entry.parse(where), parse_sides(sides))
    if push.entry not in blank.board.entries:
        raise ValueError(f"the last push, {text}, is not on a line that slides")
    return push
