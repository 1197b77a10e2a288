"""Rewriting an author's SVG so that it refers to no file, and tells nothing of its maker."""

import base64
import binascii
import io
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from labyrinth.assets.copies import Copy, encode, suffix_of
from labyrinth.assets.css_colors import make_colors_plain
from labyrinth.assets.links import MAX_SVG_BYTES, linked_file
from labyrinth.assets.photographs import NotAPicture, read_photograph, true_size
from labyrinth.files import read_limited

SVG = "http://www.w3.org/2000/svg"

_XLINK = "http://www.w3.org/1999/xlink"
_DRAWN = (f"{{{SVG}}}", f"{{{_XLINK}}}", "{http://www.w3.org/XML/1998/namespace}")
_EMBEDDED = re.compile(r"data:[^,]{0,100};base64,(.*)", re.DOTALL | re.IGNORECASE)
_OUTWARD_STYLE = re.compile(r"@import|url\(\s*(?![\s'\"]*(#|data:))", re.IGNORECASE)
_INNER_DETAIL = 1024

ElementTree.register_namespace("xlink", _XLINK)


def sealed(path: Path) -> tuple[str, list[str]]:
    """The text that the renderer gets, and a sentence on each thing that it will get wrong."""
    root = _parsed(path)
    for element in root.iter():
        _tidy(element)
        if _OUTWARD_STYLE.search(" ".join([element.text or "", *element.attrib.values()])):
            raise ValueError("its styles refer to a file outside it; embed what it needs")
        for name, value in list(element.attrib.items()):
            if name.rpartition("}")[2] == "href" and element.tag != "a":
                if element.tag == "image" or not value.startswith("#"):
                    element.set(name, _embed(value.strip(), element, path.parent))
                elif element.tag == "feImage" and re.search(r"[/\\]", value):
                    raise ValueError("it refers to a file outside it")
    unknown = make_colors_plain(root)
    root.set("xmlns", SVG)
    try:
        text = ElementTree.tostring(root, encoding="unicode")
    except RecursionError:
        raise ValueError("its groups are nested too deeply") from None
    return text, [f"its colour `{color}` cannot be drawn; write it as #rrggbb" for color in unknown]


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
    element[:] = [
        child
        for child in element
        if not _is_editors(child.tag) and child.tag.rpartition("}")[2] not in ("metadata", "script")
    ]


def _embed(reference: str, element: ElementTree.Element, folder: Path) -> str:
    refusal = ValueError(
        f"it refers to `{reference[:60]}`; an SVG may use only pictures made of pixels, "
        "embedded in it or in its folder, and nothing outside"
    )
    try:
        if embedded := _EMBEDDED.fullmatch(reference):
            file = io.BytesIO(base64.b64decode(unquote(embedded[1]) + "=="))
        elif linked := linked_file(reference, folder):
            file = io.BytesIO(read_limited(linked, 10 * MAX_SVG_BYTES))
        else:
            raise refusal
        copy = read_photograph(file, _INNER_DETAIL)
    except (NotAPicture, binascii.Error):
        raise refusal from None
    if element.tag == "image" and not {"width", "height"} & element.attrib.keys():
        element.attrib |= dict(zip(("width", "height"), map(str, true_size(file)), strict=True))
    content = encode(Copy(copy.on_its_page()))
    kind = "png" if suffix_of(content) == ".png" else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
