"""The published schemas, and jsonschema's findings in plain words."""

import json
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import TYPE_CHECKING, Any

from labyrinth.theme.convert import Schema
from labyrinth.theme.nodes import MAX_PROBLEMS, Node, Problems

if TYPE_CHECKING:
    from jsonschema import ValidationError

_WORDING = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "multipleOf": "must be a multiple of {}",
    "minItems": "needs at least {} entries",
    "maxItems": "can have at most {} entries",
    "minLength": "needs at least {} characters",
    "maxLength": "can be at most {} characters long",
    "uniqueItems": "names the same thing twice",
    "required": "needs all of {}",
    "pattern": "must fit the pattern {}",
    "const": "must be {}",
    "enum": "must be one of {}",
    "type": "must be of the type {}",
}


def schema_text(name: str) -> str:
    return (files("labyrinth.schemas") / f"{name}.schema.json").read_text(encoding="utf-8")


@cache
def load_schema(name: str) -> dict[str, Any]:
    """A schema with its references written out."""
    whole = json.loads(schema_text(name))

    def expand(part: Any) -> Any:
        if isinstance(part, list):
            return [expand(entry) for entry in part]
        if not isinstance(part, dict):
            return part
        named = whole["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        return {k: expand(v) for k, v in {**named, **part}.items() if k not in ("$ref", "$defs")}

    schema: dict[str, Any] = expand(whole)
    return schema


def schema_faults(
    data: object, schema: Schema, most: int = MAX_PROBLEMS
) -> list[tuple[tuple[str | int, ...], str]]:
    """The path and the complaint for each value that does not fit."""
    from jsonschema import Draft202012Validator

    errors = map(_most_specific, Draft202012Validator(schema).iter_errors(data))
    return [(tuple(error.absolute_path), _complaint(error)) for error in islice(errors, most)]


def validate(node: Node, schema: Schema, name: str, problems: Problems) -> None:
    """Report each value that does not fit, and take it out so that other checks can go on."""
    faults = schema_faults(node.data(), schema)
    for path, complaint in faults:
        keys = [part for part in path if isinstance(part, str)]
        problems.add(node.nearest(*path).spot, f"`{keys[-1] if keys else name}` {complaint}")
    for path, _ in faults:
        while path and not isinstance(path[-1], str):
            path = path[:-1]
        if path and (holder := node.get(*path[:-1])) and isinstance(holder.value, dict):
            holder.value.pop(path[-1], None)


def _most_specific(error: "ValidationError") -> "ValidationError":
    inner = [cause for cause in error.context or () if cause.validator != "type"]
    inner.sort(key=lambda cause: cause.validator == "enum")
    return _most_specific(inner[0]) if inner else error


def _complaint(error: "ValidationError") -> str:
    limit = error.validator_value
    shown = ", ".join(map(str, limit)) if isinstance(limit, list) else str(limit)
    return _WORDING.get(str(error.validator), "is not allowed here").format(shown)
