"""A rule's options, as the menu, the rules page and the command line present them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from labyrinth.hooks.rule import Rule
from labyrinth.model.facts import fill_words
from labyrinth.model.values import Item

_MOST_STEPS = 100


def option_values(schema: Mapping[str, Any]) -> Sequence[Any]:
    """The values that a player can step through; none if the option is not that simple."""
    if "enum" in schema:
        return list(schema["enum"])
    if schema.get("type") == "boolean":
        return [False, True]
    if schema.get("type") == "integer":
        default = schema["default"]
        low = int(schema.get("minimum", min(0, default)))
        high = int(schema.get("maximum", default + _MOST_STEPS))
        return range(low, high + 1, int(schema.get("multipleOf", 1)) or 1)
    return []


def describe_values(schema: Mapping[str, Any]) -> str:
    kinds = {"boolean": "true or false", "integer": "a whole number", "array": "a list"}
    kinds |= {"number": "a number", "string": "text", "object": "a mapping"}
    text = " or ".join(map(str, schema.get("enum", ()))) or kinds.get(
        str(schema.get("type")), "a value"
    )
    text += f" from {schema['minimum']}" if "minimum" in schema else ""
    text += f" up to {schema['maximum']}" if "maximum" in schema else ""
    return f"{text}, by default " + json.dumps(schema["default"], ensure_ascii=False).strip('"')


def rule_title(rule: type[Rule], styled: Mapping[str, Item]) -> str:
    """A rule that is named after its pieces takes the name that the theme gives them."""
    for id_, piece in rule.pieces.items():
        if (piece.plural or f"{piece.name}s").lower() == rule.name:
            return fill_words(f"{{{id_.capitalize()}:s}}", {}, {id_: styled.get(id_, piece)})
    return title_of(rule.name)


def title_of(name: str) -> str:
    return name.rpartition(":")[2].replace("-", " ").capitalize()
