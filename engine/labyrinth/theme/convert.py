"""Text nodes to typed values, as a JSON Schema directs, with mistakes in plain words."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from labyrinth.errors import did_you_mean
from labyrinth.theme.nodes import Node, Problems, plain_text

Schema = Mapping[str, Any]
Format = Callable[[str, Node], str]
"""Tidies text of one `format`, or raises ValueError with a sentence for the author."""

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SYNONYMS = {"image": "picture", "colour": "color", "centre": "center"}
_TYPE_WORDS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list, like [a, b]",
    "object": "lines of `name: value`",
}
_SPACE_AFTER_COLON = "; put a space after each colon"
_WHOLE = re.compile(r"[+-]?[0-9]{1,15}")


def spelling(word: str, known: Any) -> str | None:
    """The known key or choice that a word means, whatever its capitals and separators."""

    def fold(text: str) -> str:
        return re.sub(r"[-_ ]+", "-", text.strip().casefold())

    if word in known:
        return word
    by_fold = {fold(name): name for name in known}
    return by_fold.get(fold(word)) or by_fold.get(_SYNONYMS.get(fold(word), ""))


def _forms(schema: Schema) -> list[Schema]:
    """The schema's alternatives, each with one type or none."""
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        return [form for other in alternatives for form in _forms(as_schema(other))]
    if isinstance(schema.get("type"), list | tuple):
        return [{**schema, "type": kind} for kind in schema["type"]]
    return [schema]


def as_schema(schema: object) -> Schema:
    return schema if isinstance(schema, Mapping) else {}


def is_null(node: Node) -> bool:
    return isinstance(node.value, str) and not node.quoted and node.value.lower() in ("null", "~")


class Converter:
    def __init__(self, problems: Problems, formats: Mapping[str, Format], whole: Schema) -> None:
        self._parents = _parents_of_keys(whole, "", {})
        self._problems = problems
        self._formats = formats

    def convert(self, node: Node, schema: Schema, name: str) -> Node | None:
        """The node with typed values. What is wrong is reported and left out."""
        forms = [form for form in _forms(schema) if form.get("type") != "null"] or [{}]
        kinds = [form.get("type") for form in forms]
        if isinstance(node.value, str):
            return self._scalar(node, forms, name)
        kind = "object" if isinstance(node.value, dict) else "array"
        for form in forms:
            if form.get("type", kind) == kind and "enum" not in form:
                most = form.get("maxProperties", form.get("maxItems", math.inf))
                if len(node.value) > most:
                    count = f"{len(node.value):,} entries"
                    raise self._problems.fatal(
                        node.key, f"`{name}` has {count}; the limit is {most:,}"
                    )
                return (self._mapping if kind == "object" else self._list)(node, form, name)
        self._wrong_type(node, forms, name, quotes="string" in kinds)
        return None

    def _mapping(self, node: Node, schema: Schema, name: str) -> Node:
        known = schema.get("properties", {})
        others = schema.get("additionalProperties", True)
        entries: dict[str, Node] = {}
        for written, child in node.value.items():
            key = spelling(written, known) or (None if others is False else plain_text(written))
            if key is None:
                self._unknown_key(written, child, schema, name)
            elif key in entries:
                first = entries[key].key.line
                self._problems.add(child.key, f"`{written}` is already on line {first}")
            elif typed := self.convert(child, as_schema(known.get(key, others)), key):
                entries[key] = typed
        return node.holding(entries)

    def _list(self, node: Node, schema: Schema, name: str) -> Node | None:
        first, rest = schema.get("prefixItems", ()), schema.get("items")
        entries = [
            self.convert(child, as_schema(first[n] if n < len(first) else rest), name)
            for n, child in enumerate(node.value)
        ]
        return node.holding(entries) if all(entries) else None

    def _scalar(self, node: Node, forms: list[Schema], name: str) -> Node | None:
        text: str = node.value
        kinds = [form.get("type") for form in forms]
        if not node.quoted:
            # An item may well be called Null, so other capitals count only where text cannot go.
            if is_null(node) and (text == text.lower() or kinds != ["string"]):
                return node.holding(None)
            if not text and (kinds in (["object"], ["array"]) or forms[0].get("x-blank")):
                return None
            if not text:
                self._problems.add(node.key, f"`{name}` needs a value: {_expected(forms)}")
                return None
        for form in forms:
            try:
                return node.holding(self._typed(node, form))
            except TypeError:
                continue
            except ValueError as error:
                self._problems.add(node.spot, str(error))
                return node.holding(form["x-stand-in"]) if "x-stand-in" in form else None
        if kinds == ["array"] and as_schema(forms[0].get("items")).get("type") == "string":
            return self._list(node.holding([node]), forms[0], name)
        self._wrong_type(node, forms, name, quotes=False)
        return None

    def _typed(self, node: Node, schema: Schema) -> Any:
        text: str = node.value
        word = text.strip().lower()
        if "enum" in schema:
            choices = {str(choice): choice for choice in schema["enum"]}
            if (chosen := spelling(text, choices)) is not None:
                return choices[chosen]
            raise TypeError
        match schema.get("type"):
            case "boolean" if word in _BOOLEANS:
                return _BOOLEANS[word]
            case "integer" | "number" if _WHOLE.fullmatch(word):
                return int(word)
            case "number" if re.fullmatch(r"[+-]?[0-9]{0,15}\.[0-9]+(e[+-]?[0-9]{1,2})?", word):
                return float(word)
            case "string" if schema.get("format") in self._formats:
                return self._formats[schema["format"]](text, node)
            case "string":
                return plain_text(text).strip()
            case None if not node.quoted and word in ("true", "false"):
                return word == "true"
            case None if not node.quoted and _WHOLE.fullmatch(word) and str(int(word)) == word:
                return int(word)
            case None:
                return plain_text(text)
        raise TypeError

    def _wrong_type(self, node: Node, forms: list[Schema], name: str, quotes: bool) -> None:
        message = f"`{name}` must be {_expected(forms)}"
        wants_keys = any(form.get("type") == "object" for form in forms)
        if isinstance(node.value, str):
            choices = [str(choice) for form in forms for choice in form.get("enum", ())]
            message += f", not `{node.value[:60]}`{did_you_mean(node.value, choices)}"
            message += _SPACE_AFTER_COLON if wants_keys and ":" in node.value else ""
        elif wants_keys and isinstance(node.value, list):
            message += "; write them without dashes or square brackets"
        elif quotes:
            message += "; if this is text, put it in quotes"
        self._problems.add(node.spot, message)

    def _unknown_key(self, key: str, node: Node, schema: Schema, name: str) -> None:
        known = schema.get("properties", {})
        if ":" in key:
            hint = _SPACE_AFTER_COLON
        elif key.lower() in self._parents and "x-noun" not in schema:
            places = [
                f"under `{p}`" if p else "at the start of a line"
                for p in self._parents[key.lower()]
            ]
            hint = f"; check its indentation, since it belongs {' or '.join(places)}"
        elif near := did_you_mean(key, known):
            hint = near
        else:
            hint = f"; it takes {', '.join(known) or 'none'}"
            hint += ", and text with a comma in it needs quotes" if node.value == "" else ""
        noun, owner = schema.get("x-noun", "key"), f"`{name}`" if name else "this file"
        self._problems.add(node.key, f"{owner} has no {noun} `{key[:60]}`{hint}")


def _parents_of_keys(
    schema: Schema, name: str, parents: dict[str, list[str]]
) -> dict[str, list[str]]:
    for key, inner in schema.get("properties", {}).items():
        parents.setdefault(key, []).append(name)
        _parents_of_keys(inner, key, parents)
    return parents


def _expected(forms: list[Schema]) -> str:
    return " or ".join(map(_described, forms))


def _described(form: Schema) -> str:
    if "enum" in form:
        return f"one of {', '.join(map(str, form['enum']))}"
    if form.get("type") == "object" and form.get("properties") and "x-expected" not in form:
        examples = ", ".join(f"{key}: ..." for key in list(form["properties"])[:2])
        return f"written like {{{examples}}}"
    return str(form.get("x-expected") or _TYPE_WORDS.get(form.get("type", ""), "a value"))
