"""What of a theme's text this machine cannot write."""

from collections.abc import Iterator
from unicodedata import category

from labyrinth.art.fonts import has
from labyrinth.art.scripts import can_shape, runs_leftward, runs_of
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import Node, Note, Spot

_LETTERS_NAMED = 8


def unwritable(design: Design) -> list[Note]:
    """The first place of each kind of trouble."""
    texts, notes = list(_texts(design)), []
    for spot, text in texts:
        if missing := _missing(text, design.look.font)[:_LETTERS_NAMED]:
            why = f"no font on this machine has `{missing}`; name one that does under `look.font`"
            notes.append(Note(spot, why, is_flaw=True))
            break
    leftward = [spot for spot, text in texts if any(map(runs_leftward, text))]
    if leftward and not can_shape():
        why = "this machine cannot write from right to left; install the library FriBiDi"
        notes.append(Note(leftward[0], why, is_flaw=True))
    return notes


def _texts(design: Design) -> Iterator[tuple[Spot, str]]:
    things = [*design.items.values(), *design.pieces.values()]
    shown = [design.name, design.description, *design.wording.words.values()]
    for language in design.root.entries("translations").values():
        shown += [leaf.value for leaf in language.leaves()]
    shown += [pawn.name for pawn in design.pawns]
    shown += [text for thing in things for text in (thing.name, thing.plural, thing.help)]
    for text in shown:
        if not text.isascii():
            yield next(_places(design.root, text), design.root.spot), text


def _places(node: Node, text: str) -> Iterator[Spot]:
    """Where it is written: as a value, or as the id that a name was made from."""
    yield from (leaf.spot for leaf in node.leaves() if leaf.value == text)
    for id_, item in node.entries("items").items():
        if id_.replace("-", " ").casefold() == text.casefold():
            yield item.key


def _missing(text: str, theme_font: str) -> str:
    missing = (
        character
        for run in runs_of(text, theme_font, bold=False)
        for character in run.text
        if run.font and category(character)[0] in "LNSP" and not has(run.font, character)
    )
    return "".join(dict.fromkeys(missing))
