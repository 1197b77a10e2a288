"""The rules that a merged theme switches on, with their options."""

from collections.abc import Iterator, Mapping
from typing import Any

from labyrinth.errors import did_you_mean
from labyrinth.frozen import freeze
from labyrinth.hooks.mixing import PAWNS, mix_faults
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.hooks.spec import has_hook
from labyrinth.maze.notation import Cell
from labyrinth.model.values import Item
from labyrinth.sentences import explained, say
from labyrinth.theme.board_plan import BoardPlan
from labyrinth.theme.convert import Schema, as_schema
from labyrinth.theme.item_ids import ids_in_play
from labyrinth.theme.nodes import Node, Problems

_THING_GONE = say("A rule needs a thing that has been removed. Undo, or switch that rule off.")
_CELL_GONE = say("A rule needs a square that is no longer there. Make the board larger.")


def choose_rules(
    root: Node, items: Mapping[str, Item], plan: BoardPlan, problems: Problems
) -> tuple[ChosenRule, ...]:
    settings = root.entries("rules")
    on = {
        key: load_rule(find_rule(key))
        for key, setting in sorted(settings.items())
        if setting.data().get("enabled", True)
    }
    ids = ids_in_play(items, {id_ for rule in on.values() for id_ in rule.pieces})
    references = _References(root.nearest("items"), items, ids, plan, problems)
    chosen = []
    for key, rule in on.items():
        setting = settings[key]
        options = {
            name: references.checked(setting.value[name], schema)
            if name in setting.value
            else schema["default"]
            for name, schema in rule.schema.items()
        }
        chosen.append(ChosenRule(key, rule, freeze(options)))
        if PAWNS in rule.needs and not plan.homes:
            pawns = root.nearest("pawns")
            why = f"`{key}` needs pawns, and the game has `pawns: none`; set the rule to false"
            problems.add((pawns if setting.inherited_by(pawns) else setting).key, why)
    # Advice leaves alone what the author has just written.
    latest = min((setting.key.source.generation for setting in settings.values()), default=0)
    own = {key for key, setting in settings.items() if setting.key.source.generation == latest}
    keep = set() if problems.lacks_a_rule else own & on.keys()
    if keep and (plan.spares == "none" or not plan.chassis.entries or not plan.homes):
        keep |= {key for key, rule in on.items() if has_hook(rule, "turn")}  # no other turn fits
    for keys, message in mix_faults(on, keep, own, pawns=bool(plan.homes)):
        if problems.lacks_a_rule and len(keys) < 2:  # only a clash is sure to remain
            continue
        spots = [settings[key].key for key in keys] or [root.nearest("rules").key]
        problems.add(min(spots, key=lambda spot: (spot.source.generation, -spot.line)), message)
    return tuple(chosen)


class _References:
    """Checks the options whose `format` says that they name an item, a value or a cell."""

    def __init__(
        self,
        listed: Node,
        items: Mapping[str, Item],
        ids: Mapping[str, str],
        plan: BoardPlan,
        problems: Problems,
    ) -> None:
        self._listed = listed
        self._ids = {name.casefold(): id_ for own, id_ in ids.items() for name in (own, id_)}
        self._values = {item.value for item in items.values()}
        self._plan = plan
        self._problems = problems

    def checked(self, option: Node, schema: Schema) -> Any:
        if isinstance(option.value, list) and option.inherited_by(self._listed):
            # The items have changed since this list was written: keep what still applies.
            entry_schema = schema.get("items", {})
            kept = [e for e in option.value if not any(self._faults(e, entry_schema, cells=False))]
            option = option.holding(kept)
        for node, message in self._faults(option, schema, cells=True):
            self._problems.add(node.spot, message)
        return self._respelt(option, schema)

    def _faults(self, node: Node, schema: Any, *, cells: bool) -> Iterator[tuple[Node, str]]:
        for child, inner in _children(node, schema).values():
            yield from self._faults(child, inner, cells=cells)
        match as_schema(schema).get("format"), node.value:
            case "item-value", int(value) if value not in self._values:
                yield node, explained(f"no item has the value {value}", _THING_GONE)
            case "item", str(id_) if id_.casefold() not in self._ids:
                why = f"there is no item `{id_}`{did_you_mean(id_, self._ids.values())}"
                yield node, explained(why, _THING_GONE)
            case "cell", str(name) if cells and Cell.parse(name) not in self._plan.drawn:
                yield node, explained(f"{name} is off the board", _CELL_GONE)

    def _respelt(self, node: Node, schema: Any) -> Any:
        children = {key: self._respelt(*pair) for key, pair in _children(node, schema).items()}
        if isinstance(node.value, list | dict):
            return children if isinstance(node.value, dict) else list(children.values())
        if as_schema(schema).get("format") == "item" and isinstance(node.value, str):
            return self._ids.get(node.value.casefold(), node.value)
        return node.value


def _children(node: Node, schema: Any) -> dict[Any, tuple[Node, Any]]:
    schema = as_schema(schema)
    if isinstance(node.value, list):
        return {n: (child, schema.get("items")) for n, child in enumerate(node.value)}
    if isinstance(node.value, dict):
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        return {key: (child, known.get(key, others)) for key, child in node.value.items()}
    return {}
