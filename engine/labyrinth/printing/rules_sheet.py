"""The rules on paper: those of the window's page, after the contents and the set-up."""

from collections.abc import Callable, Iterable, Iterator

from labyrinth.art.colors import DARK_INK
from labyrinth.game.game import begin
from labyrinth.host.rules_page import rules_page, sample_of
from labyrinth.printing import set_up
from labyrinth.printing.components import Components
from labyrinth.printing.page import FAINT, MM, Page
from labyrinth.printing.sheets import Sheet
from labyrinth.sentences import joined, say
from labyrinth.window.screens.pages import Paragraph
from labyrinth.window.screens.rules import ART_CREDITS

_SIZE = 13
_MARGIN = 42 * MM
_PRINTING = say(
    "Print at actual size, on both sides, flipped on the long edge. Cut at the marks. Tiles "
    "slide best when glued to card. Where a rule leaves something to chance, roll a die or "
    "draw lots."
)


def _numbered(steps: Iterable[str]) -> str:
    return joined("\n", (say("{number}. {step}", number=n, step=s) for n, s in enumerate(steps, 1)))


def _paragraphs(parts: Components) -> Iterator[Paragraph]:
    design = parts.design
    yield Paragraph(_PRINTING, say("Making it"))
    yield Paragraph(set_up.contents(parts), say("Contents"))
    yield Paragraph(_numbered(dict.fromkeys(set_up.steps(parts))), say("Setting up"))
    start = begin(design, design.players[-1], 0, 0)
    page = rules_page(start, sample_of(start), str)
    fewest = begin(design, design.players[0], 0, 0)
    caveat = say("(The numbers here are for {count} players.)", count=design.players[-1])
    same = rules_page(fewest, sample_of(fewest), str)["aim"] == page["aim"]
    yield Paragraph(joined(" ", [page["aim"], "" if same else caveat]), say("How to win"))
    if page["opening"]:
        yield Paragraph(page["opening"], say("To begin"))
    yield Paragraph(_numbered(step["text"] for step in page["turn"]), say("A turn"))
    for passage in page["passages"]:
        yield Paragraph(passage["text"], passage["heading"], picture=passage["picture"])
    yield Paragraph(joined(" ", [design.credits, ART_CREDITS]), say("Credits"))


def rules_sheets(parts: Components, new_page: Callable[[], Page]) -> Iterator[Sheet]:
    pages = [page := new_page()]
    title, room = page.room.inset(5 * MM, 0).cut_top(12 * MM)
    page.text(parts.design.name, title, 32, DARK_INK, bold=True)
    room = room.cut_top(page.paragraph(parts.design.description, room, 15, FAINT), 4 * MM)[1]
    for paragraph in _paragraphs(parts):
        lines = page.lines(paragraph.text, room.width - _MARGIN, _SIZE)
        headings = page.lines(paragraph.heading, _MARGIN - 3 * MM, _SIZE, True)[:3]
        for number in range(max(len(lines), len(headings))):
            if room.height < page.line_height(_SIZE):
                pages.append(page := new_page())
                room = page.room.inset(5 * MM, 0)
            row, room = room.cut_top(page.line_height(_SIZE))
            margin, words = row.cut_left(_MARGIN)
            page.text("".join(headings[number : number + 1]), margin, _SIZE, DARK_INK, bold=True)
            page.text("".join(lines[number : number + 1]), words, _SIZE, DARK_INK)
            if paragraph.picture and not number:
                page.picture(paragraph.picture, (margin.right - 4 * MM, row.centre[1]), 5.5 * MM)
        room = room.cut_top(2.2 * MM)[1]
    pages += [new_page()] * (len(pages) % 2)
    return zip(pages[::2], pages[1::2], strict=True)
