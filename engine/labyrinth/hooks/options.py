"""A rule's options, as the menu, the rules page and the command line present them."""

import json
import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from labyrinth.frozen import thaw
from labyrinth.hooks.rule import Rule
from labyrinth.model.wording import Wording, plural_of, title_of

_MOST_STEPS = 100
"""How far above the default the menu goes, if the schema sets no limit."""
_MOST_SIFTED = 1000
_COUNTED = {"type", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
_NOTES = {"default", "title", "description", "x-short", "x-young"}


def option_values(schema: Mapping[str, Any]) -> Sequence[Any]:
    """The allowed values that a player can step through; none if the option is not that simple."""
    values: Sequence[Any]
    if "enum" in schema:
        values, heeded = list(schema["enum"]), {"enum"}
    elif "anyOf" in schema and all(forms := [_form_values(form) for form in schema["anyOf"]]):
        values, heeded = [value for form in forms for value in form], {"anyOf"}
    elif schema.get("type") == "boolean":
        values, heeded = [False, True], {"type"}
    elif schema.get("type") == "integer":
        values, heeded = _whole_numbers(schema), _COUNTED
    else:
        return []
    if schema.keys() <= heeded | _NOTES:
        return values
    from jsonschema import Draft202012Validator  # slow to import, so only for the unusual

    start = max(0, values.index(schema["default"]) - _MOST_SIFTED // 2)
    allows = Draft202012Validator(thaw(schema)).is_valid
    return [value for value in values[start : start + _MOST_SIFTED] if allows(thaw(value))]


def _form_values(form: Any) -> Sequence[Any]:
    """Of one alternative, which has no default of its own."""
    if isinstance(form, Mapping) and form.keys() <= _COUNTED | {"enum"}:
        return option_values({**form, "default": form.get("minimum", 0)})
    return []


def _whole_numbers(schema: Mapping[str, Any]) -> range:
    default, step = int(schema["default"]), Fraction(str(schema.get("multipleOf", 1))).numerator
    lows = [math.ceil(schema["minimum"])] if "minimum" in schema else []
    lows += [math.floor(schema["exclusiveMinimum"]) + 1] if "exclusiveMinimum" in schema else []
    highs = [math.floor(schema["maximum"])] if "maximum" in schema else []
    highs += [math.ceil(schema["exclusiveMaximum"]) - 1] if "exclusiveMaximum" in schema else []
    low = max(lows, default=min(0, default))
    return range(low + -low % step, min(highs, default=default + _MOST_STEPS * step) + 1, step)


def describe_values(schema: Mapping[str, Any]) -> str:
    forms = [form for form in schema.get("anyOf", ()) if isinstance(form, Mapping)] or [schema]
    default = json.dumps(schema["default"], ensure_ascii=False).strip('"')
    return f"{' or '.join(map(_describe_form, forms))}, by default {default}"


def _describe_form(schema: Mapping[str, Any]) -> str:
    kinds = {"boolean": "true or false", "integer": "a whole number", "array": "a list"}
    kinds |= {"number": "a number", "string": "text", "object": "a mapping"}
    choices = " or ".join(map(str, schema.get("enum", ())))
    text = choices or kinds.get(str(schema.get("type")), "a value")
    text += f" from {schema['minimum']}" if "minimum" in schema else ""
    text += f" above {schema['exclusiveMinimum']}" if "exclusiveMinimum" in schema else ""
    text += f" up to {schema['maximum']}" if "maximum" in schema else ""
    text += f" below {schema['exclusiveMaximum']}" if "exclusiveMaximum" in schema else ""
    text += f" in steps of {schema['multipleOf']}" if "multipleOf" in schema else ""
    return text


def rule_title(rule: type[Rule], wording: Wording) -> str:
    """A rule that is named after its pieces takes the name that the theme gives them."""
    for id_, piece in rule.pieces.items():
        if plural_of(piece).lower() == rule.name:
            return wording.say(f"{{{id_.capitalize()}:s}}")
    return wording.say(title_of(rule.name))
