"""The rules on paper: those of the rules page, after the contents and the set-up."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from labyrinth.art.credits import ART_CREDITS
from labyrinth.colors import DARK_INK
from labyrinth.game.game import begin
from labyrinth.presenting.rules_page import rules_page, sample_of
from labyrinth.printing import set_up
from labyrinth.printing.components import Components
from labyrinth.printing.page import FAINT, MM, Page
from labyrinth.printing.sheets import Sheet
from labyrinth.sentences import joined, say

_SIZE = 13
_MARGIN = 42 * MM
_PRINTING = say(
    "Print at actual size, on both sides, flipped on the long edge. Cut at the marks. Glue "
    "the tiles to card, to make them stiff. Where a rule leaves something to chance, roll a "
    "die or draw lots."
)


class _Section(NamedTuple):
    text: str
    heading: str
    picture: str = ""


def _numbered(steps: Iterable[str]) -> str:
    return joined("\n", (say("{number}. {step}", number=n, step=s) for n, s in enumerate(steps, 1)))


def _sections(parts: Components) -> Iterator[_Section]:
    design = parts.design
    yield _Section(_PRINTING, say("Making it"))
    yield _Section(set_up.contents(parts), say("Contents"))
    yield _Section(_numbered(dict.fromkeys(set_up.steps(parts))), say("Setting up"))
    start = begin(design, design.players[-1], 0, 0)
    page = rules_page(start, sample_of(start), parts.board.appearance, str)
    fewest = begin(design, design.players[0], 0, 0)
    caveat = say("(The numbers here are for {count} players.)", count=design.players[-1])
    same = rules_page(fewest, sample_of(fewest), parts.board.appearance, str)["aim"] == page["aim"]
    if page["aim"]:
        yield _Section(joined(" ", [page["aim"], "" if same else caveat]), say("How to win"))
    if page["opening"]:
        yield _Section(page["opening"], say("To begin"))
    yield _Section(_numbered(step["text"] for step in page["turn"]), say("A turn"))
    for passage in page["passages"]:
        yield _Section(passage["text"], passage["heading"], picture=passage["picture"])
    yield _Section(joined(" ", [design.credits, ART_CREDITS]), say("Credits"))


def rules_sheets(parts: Components, new_page: Callable[[], Page]) -> Iterator[Sheet]:
    pages = [page := new_page()]
    title, room = page.room.inset(5 * MM, 0).cut_top(12 * MM)
    page.text(parts.design.name, title, 32, DARK_INK, bold=True)
    room = room.cut_top(page.paragraph(parts.design.description, room, 15, FAINT), 4 * MM)[1]
    for section in _sections(parts):
        lines = page.lines(section.text, room.width - _MARGIN, _SIZE)
        headings = page.lines(section.heading, _MARGIN - 3 * MM, _SIZE, True)[:3]
        for number in range(max(len(lines), len(headings))):
            if room.height < page.line_height(_SIZE):
                pages.append(page := new_page())
                room = page.room.inset(5 * MM, 0)
            row, room = room.cut_top(page.line_height(_SIZE))
            margin, words = row.cut_left(_MARGIN)
            page.text("".join(headings[number : number + 1]), margin, _SIZE, DARK_INK, bold=True)
            page.text("".join(lines[number : number + 1]), words, _SIZE, DARK_INK)
            if section.picture and not number:
                page.picture(section.picture, (margin.right - 4 * MM, row.centre[1]), 5.5 * MM)
        room = room.cut_top(2.2 * MM)[1]
    pages += [new_page()] * (len(pages) % 2)
    return zip(pages[::2], pages[1::2], strict=True)
