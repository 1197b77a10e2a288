"""The colours that drawing programs now write, in the older form that the renderer knows."""

import re
from xml.etree.ElementTree import Element

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_NEW = r"var|light-dark|color|color-mix|(?:ok)?l(?:ab|ch)|hwb|rgba?|hsla?"
_INNERMOST = re.compile(rf"(?<![\w-])({_NEW})\(([^()]{{0,300}})\)", re.IGNORECASE)
_LEFT_OVER = re.compile(rf"(?<![\w-])(?:{_NEW})\([^;}}]{{0,60}}", re.IGNORECASE)
_VARIABLE = re.compile(r"(--[\w-]{1,100})\s*:([^;}]{0,300})")
_PAINTED = re.compile(rf"(?<![\w-])(?:{'|'.join(_PAINTS)})\s*:([^;}}]*)")
_DEEPEST = 6
_MOST_NAMED = 3


def make_colors_plain(root: Element) -> list[str]:
    """Changes the drawing, and returns the colours that it could make nothing of."""
    sheets = [element for element in root.iter("style") if element.text]
    styles = [element.text or "" for element in sheets] + [e.get("style", "") for e in root.iter()]
    # The first value holds: later ones are mostly for a dark mode.
    variables = dict(reversed([pair for style in styles for pair in _VARIABLE.findall(style)]))
    paints = []
    for element in sheets:
        element.text = _plain(element.text or "", variables)
        paints += _PAINTED.findall(element.text)
    for element in root.iter():
        for name in element.attrib.keys() & {"style", *_PAINTS}:
            element.set(name, value := _plain(element.attrib[name], variables))
            paints += _PAINTED.findall(value) if name == "style" else [value]
    unknown = (found[0].strip() for paint in paints if (found := _LEFT_OVER.search(paint)))
    return list(dict.fromkeys(unknown))[:_MOST_NAMED]


def _plain(css: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST):
        css, before = _INNERMOST.sub(lambda call: _value(call, variables), css), css
        if css == before:
            break
    return css


def _value(call: re.Match[str], variables: dict[str, str]) -> str:
    first, _, rest = (part.strip() for part in call[2].partition(","))
    match call[1].lower():
        case "var":
            return variables.get(first, rest).strip() or call[0]
        case "light-dark":
            return first
    from coloraide import Color

    try:
        return Color(call[0]).convert("srgb").clip().to_string(hex=True)
    except (ValueError, ArithmeticError):
        return call[0]
