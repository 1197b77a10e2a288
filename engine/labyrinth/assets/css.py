"""The styles that drawing programs write, in the older form that the renderer knows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2  # type: ignore[import-untyped]
from PIL import ImageColor

Token = Any
"""A node of tinycss2's, which has no types."""
Variables = Mapping[str, list[Token]]

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_COLOR_FUNCTIONS = ("color", "lab", "lch", "oklab", "oklch", "hwb", "rgb", "rgba", "hsl", "hsla")
_KEYWORDS = ("none", "transparent", "inherit", "initial", "unset", "context-fill", "context-stroke")
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FAMILIES = {"mono|courier|consol|menlo": "monospace", "times|georgia|garamond|cambria": "serif"}
_DEEPEST = 6
"""Of variables that use variables, which may go round in a circle."""
_MOST_NAMED = 3


def make_styles_plain(root: Element) -> list[str]:
    """Changes the drawing, and returns the colours that it could make nothing of.

    Raises ValueError if a style refers to a file.
    """
    sheets = {sheet: _rules(sheet.text) for sheet in root.iter("style") if sheet.text}
    styles = dict.fromkeys(element.get("style", "") for element in root.iter())
    # Only these can set a variable. Holding the tokens of thousands of styles would be slow.
    setting = {style: _declarations(_tokens(style)) for style in styles if "--" in style}
    blocks = [*(block for rules in sheets.values() for _, block in rules), *setting.values()]
    writer = _Writer(_with_one_value(declared for block in blocks for declared in block))
    for sheet, rules in sheets.items():
        sheet.text = "".join(f"{selector}{{{writer.block(block)}}}" for selector, block in rules)
    written = {style: writer.block(_declarations(_tokens(style))) for style in styles}
    for element in root.iter():
        own = setting.get(element.get("style", ""), [])
        for name, value in element.items():
            if name == "style":
                element.set(name, written[value])
            elif name in (*_PAINTS, "font-family"):
                element.set(name, writer.value(name, _tokens(value), _with_one_value(own)))
            elif "\\" in value or "url(" in value.lower():  # not every path, which is slow
                _tokens(value)
    return list(dict.fromkeys(writer.unknown))[:_MOST_NAMED]


def _tokens(css: str) -> list[Token]:
    tokens: list[Token] = tinycss2.parse_component_value_list(css, skip_comments=True)
    if any(map(_leads_out, _all_in(tokens))):
        raise ValueError("its styles refer to a file outside it; embed what it needs")
    return tokens


def _all_in(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        if inner := getattr(token, "arguments", None) or getattr(token, "content", None):
            yield from _all_in(inner)


def _leads_out(token: Token) -> bool:
    if token.type == "url":
        return not token.value.lower().startswith(("#", "data:"))
    if token.type == "function" and token.lower_name == "url":
        return not _text(token.arguments).lower().lstrip('" ').startswith(("#", "data:"))
    if token.type == "at-keyword":
        return bool(token.lower_value == "import")
    return bool(token.type == "error" and token.kind == "bad-url")


def _text(tokens: Iterable[Token]) -> str:
    return str(tinycss2.serialize(tokens)).strip()


def _rules(css: str) -> list[tuple[str, list[Token]]]:
    """Each selector with its declarations. At-rules, which are mostly a dark mode, are left out."""
    rules = (r for r in tinycss2.parse_stylesheet(_tokens(css)) if r.type == "qualified-rule")
    return [(_text(rule.prelude), _declarations(rule.content)) for rule in rules]


def _declarations(tokens: list[Token]) -> list[Token]:
    return [part for part in tinycss2.parse_blocks_contents(tokens) if part.type == "declaration"]


def _with_one_value(declarations: Iterable[Token]) -> dict[str, list[Token]]:
    """The variables. Which of several values holds would take a whole style engine to tell."""
    values: dict[str, dict[str, list[Token]]] = {}
    for declared in declarations:
        if declared.name.startswith("--"):
            values.setdefault(declared.name, {})[_text(declared.value)] = declared.value
    return {name: found.popitem()[1] for name, found in values.items() if len(found) == 1}


class _Writer:
    """Writes styles with their variables worked out, and notes the colours that it cannot read."""

    def __init__(self, shared: Variables) -> None:
        self._shared = shared
        self.unknown: list[str] = []

    def block(self, declarations: list[Token]) -> str:
        own = _with_one_value(declarations)
        return ";".join(
            f"{d.lower_name}:{self.value(d.lower_name, d.value, own)}{' !important' * d.important}"
            for d in declarations
            if not d.name.startswith("--")
        )

    def value(self, name: str, tokens: list[Token], own: Variables) -> str:
        tokens = list(self._worked_out(tokens, own, _DEEPEST))
        if name == "font-family":
            return _with_a_fallback(_text(tokens))
        if name not in _PAINTS:
            return _text(tokens)
        color = _text(tokens)
        if (plain := _plain_paint(color)) is None:
            self.unknown.append(color[:60])
        return plain or color

    def _worked_out(self, tokens: list[Token], own: Variables, depth: int) -> Iterator[Token]:
        for token in tokens:
            if token.type != "function" or not depth:
                yield token
            elif instead := self._choice_in(token, own):
                yield from self._worked_out(instead, own, depth - 1)
            elif token.lower_name != "icc-color":  # it follows the same colour in sRGB
                arguments = list(self._worked_out(token.arguments, own, depth))
                yield _in_hex(tinycss2.ast.FunctionBlock(0, 0, token.name, arguments))

    def _choice_in(self, call: Token, own: Variables) -> list[Token] | None:
        parts: list[Token] = call.arguments
        comma = parts.index(",") if "," in parts else len(parts)
        if call.lower_name == "var":
            name = _text(parts[:comma])
            return own.get(name) or self._shared.get(name) or parts[comma + 1 :]
        return parts[:comma] if call.lower_name == "light-dark" else None


def _in_hex(call: Token) -> Token:
    if call.lower_name not in _COLOR_FUNCTIONS:
        return call
    from coloraide import Color

    try:
        color = Color(call.serialize()).convert("srgb").clip().to_string(hex=True)
    except (ValueError, ArithmeticError):
        return call
    return tinycss2.parse_one_component_value(color)


def _plain_paint(paint: str) -> str | None:
    word = paint.lower()
    if word in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(word)).hex()
    if word in ("", *_KEYWORDS) or _HEX.fullmatch(word):
        return word
    if word == "currentcolor":
        return "currentColor"
    return paint if word.startswith("url(") else None


def _with_a_fallback(families: str) -> str:
    """Or any font that is not on this machine would come out with serifs."""
    if families in ("", "inherit"):
        return families
    kinds = (kind for names, kind in _FAMILIES.items() if re.search(names, families, re.IGNORECASE))
    return f"{families}, {next(kinds, 'sans-serif')}"
