"""Rewriting an author's SVG so that it refers to no file, and tells nothing of its maker."""

import base64
import binascii
import contextlib
import io
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from labyrinth.assets.copies import Copy, decode, encode, suffix_of
from labyrinth.assets.css import make_styles_plain
from labyrinth.assets.links import MAX_SVG_BYTES, linked_file
from labyrinth.assets.photographs import NotAPicture, read_photograph, true_size
from labyrinth.files import read_limited

SVG = "http://www.w3.org/2000/svg"

_XLINK = "http://www.w3.org/1999/xlink"
_DRAWN = (f"{{{SVG}}}", f"{{{_XLINK}}}", "{http://www.w3.org/XML/1998/namespace}")
_EMBEDDED = re.compile(r"data:[^,]{0,100};base64,(.*)", re.DOTALL | re.IGNORECASE)
_INNER_DETAIL = 1024
_PAGE = 4096
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"\s*(\d+\.?\d*)({'|'.join(_PIXELS)})\s*")

ElementTree.register_namespace("xlink", _XLINK)


def sealed(path: Path, scaled: Mapping[str, str]) -> tuple[str, list[str]]:
    """The text that the renderer gets, and a sentence on each thing that it will get wrong.

    `scaled` has, for the path of each photograph that it uses, that of a copy already made.
    """
    root = _parsed(path)
    for element in root.iter():
        _tidy(element)
        for name, value in list(element.attrib.items()):
            if name.rpartition("}")[2] == "href" and element.tag != "a":
                if element.tag == "image" or not value.startswith("#"):
                    element.set(name, _embed(value.strip(), element, path.parent, scaled))
                elif element.tag == "feImage" and re.search(r"[/\\]", value):
                    raise ValueError("it refers to a file outside it")
    try:
        unknown = make_styles_plain(root)
    except RecursionError:
        raise ValueError("its styles are nested too deeply") from None
    _give_whole_sides(root)
    root.set("xmlns", SVG)
    try:
        text = ElementTree.tostring(root, encoding="unicode")
    except RecursionError:
        raise ValueError("its groups are nested too deeply") from None
    flaws = [f"its colour `{color}` cannot be drawn; write it as #rrggbb" for color in unknown]
    if any("".join(flow.itertext()).strip() for flow in root.iter("flowRoot")):
        flaws.append("its flowed text cannot be drawn; convert that to plain text or to paths")
    return text, flaws


def page_size(root: ElementTree.Element) -> tuple[float, float] | None:
    """In pixels, if it says."""
    sides = [_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height")]
    pixels = [float(side[1]) * _PIXELS[side[2]] for side in sides if side]
    return (pixels[0], pixels[1]) if len(pixels) == 2 else None


def _give_whole_sides(root: ElementTree.Element) -> None:
    """The renderer rounds a page to whole pixels, which cuts off much of a tiny one."""
    with contextlib.suppress(ValueError, ArithmeticError):
        _, _, *box = map(float, re.split(r"[\s,]+", root.get("viewBox", "").strip()))
        width, height = page_size(root) or box
        ratio = _PAGE / max(width, height)
        root.attrib |= {"width": str(round(width * ratio)), "height": str(round(height * ratio))}


def _parsed(path: Path) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(read_limited(path, MAX_SVG_BYTES))
    except (OSError, ElementTree.ParseError, LookupError, ValueError) as error:
        raise ValueError(f"it is not a readable SVG drawing ({error})") from None
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ValueError("it is not an SVG drawing")
    return root


def _is_editors(name: str) -> bool:
    return name.startswith("{") and not name.startswith(_DRAWN)


def _tidy(element: ElementTree.Element) -> None:
    """Editors leave their own notes in a drawing, with the paths of the author's files."""
    element.tag = element.tag.rpartition("}")[2]
    element.attrib = {name: value for name, value in element.items() if not _is_editors(name)}
    if element.tag == "g":  # as in a browser, so that draw.io's "Text is not SVG" stays hidden
        element.attrib.pop("requiredFeatures", None)
    element[:] = [
        child
        for child in element
        if not _is_editors(child.tag) and child.tag.rpartition("}")[2] not in ("metadata", "script")
    ]


def _embed(
    reference: str, element: ElementTree.Element, folder: Path, scaled: Mapping[str, str]
) -> str:
    refusal = ValueError(
        f"it refers to `{reference[:60]}`; an SVG may use only pictures made of pixels, "
        "embedded in it or in its folder, and nothing outside"
    )
    try:
        if embedded := _EMBEDDED.fullmatch(reference):
            file: Path | io.BytesIO = io.BytesIO(base64.b64decode(unquote(embedded[1]) + "=="))
        elif linked := linked_file(reference, folder):
            file = linked
        else:
            raise refusal
        ready = scaled.get(str(file))
        copy = decode(Path(ready)) if ready else read_photograph(file, _INNER_DETAIL)
    except (NotAPicture, binascii.Error):
        raise refusal from None
    if element.tag == "image" and not {"width", "height"} & element.attrib.keys():
        element.attrib |= dict(zip(("width", "height"), map(str, true_size(file)), strict=True))
    content = encode(Copy(copy.on_its_page()))
    kind = "png" if suffix_of(content) == ".png" else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
