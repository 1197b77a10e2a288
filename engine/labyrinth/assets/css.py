"""The styles that drawing programs write, in the older form that the renderer knows."""

import re
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element

from PIL import ImageColor

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_FUNCTIONS = r"var|light-dark|color|(?:ok)?l(?:ab|ch)|hwb|rgba?|hsla?"
_INNERMOST = re.compile(rf"(?<![\w-])({_FUNCTIONS})\(([^()]{{0,300}})\)", re.IGNORECASE)
_VARIABLE = re.compile(r"(?<![\w(-])(--[\w-]{1,100})\s*:([^;}]{0,300});?")
_MEDIA = re.compile(r"@media[^{]{0,200}\{(?:[^{}]*+\{[^{}]*+\})*+\s*\}")
_DECLARED = re.compile(rf"(?<![\w.#-])({'|'.join(_PAINTS)}|font-family)\s*:([^;{{}}!]*+)(?!\{{)")
_DRAWABLE = re.compile(
    r"|#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|url\(.*|context-\w+"
    r"|none|transparent|inherit|initial|unset",
    re.IGNORECASE | re.DOTALL,
)
_FAMILIES = {"mono|courier|consol|menlo": "monospace", "times|georgia|garamond|cambria": "serif"}
_DEEPEST = 6
_MOST_NAMED = 3


def make_styles_plain(root: Element) -> list[str]:
    """Changes the drawing, and returns the colours that it could make nothing of."""
    unknown: list[str] = []

    def value_of(name: str, value: str) -> str:
        if name == "font-family":
            return _with_a_fallback(value)
        if not _DRAWABLE.fullmatch(color := _color(value)) and color != "currentColor":
            unknown.append(color[:60])
        return color

    sheets = [element for element in root.iter("style") if element.text]
    for sheet in sheets:
        sheet.text = _MEDIA.sub("", sheet.text or "")  # mostly a dark mode
    styles = [sheet.text or "" for sheet in sheets] + [e.get("style", "") for e in root.iter()]
    shared = _with_one_value(styles)
    for sheet in sheets:
        sheet.text = _declarations(sheet.text or "", shared, value_of)
    for element in root.iter():
        variables = {**shared, **_with_one_value([element.get("style", "")])}
        for name in element.attrib.keys() & {*_PAINTS, "font-family"}:
            element.set(name, value_of(name, _worked_out(element.attrib[name], variables)))
        if style := element.get("style"):
            element.set("style", _declarations(style, variables, value_of))
    return list(dict.fromkeys(unknown))[:_MOST_NAMED]


def _with_one_value(styles: list[str]) -> dict[str, str]:
    """Which of several values holds would take a whole style engine to tell."""
    values: dict[str, set[str]] = {}
    for name, value in (pair for style in styles for pair in _VARIABLE.findall(style)):
        values.setdefault(name, set()).add(value.strip())
    return {name: found.pop() for name, found in values.items() if len(found) == 1}


def _declarations(
    css: str, variables: Mapping[str, str], value_of: Callable[[str, str], str]
) -> str:
    css = _worked_out(_VARIABLE.sub("", css), variables)
    return _DECLARED.sub(lambda found: f"{found[1]}:{value_of(found[1], found[2])}", css)


def _with_a_fallback(families: str) -> str:
    """Or any font that is not on this machine would come out with serifs."""
    if families.strip() in ("", "inherit"):
        return families
    kinds = (kind for names, kind in _FAMILIES.items() if re.search(names, families, re.IGNORECASE))
    return f"{families.strip()}, {next(kinds, 'sans-serif')}"


def _color(value: str) -> str:
    value = value.partition("icc-color(")[0].strip()
    if value.lower() in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(value)).hex()
    return "currentColor" if value.lower() == "currentcolor" else value


def _worked_out(css: str, variables: Mapping[str, str]) -> str:
    for _ in range(_DEEPEST):
        css, before = _INNERMOST.sub(lambda call: _call(call, variables), css), css
        if css == before:
            break
    return css


def _call(call: re.Match[str], variables: Mapping[str, str]) -> str:
    first, _, rest = (part.strip() for part in call[2].partition(","))
    match call[1].lower():
        case "var":
            return variables.get(first, rest) or call[0]
        case "light-dark":
            return first
    from coloraide import Color

    try:
        return Color(call[0]).convert("srgb").clip().to_string(hex=True)
    except (ValueError, ArithmeticError):
        return call[0]
