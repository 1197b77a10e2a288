"""The page only paints scenes, so a new mark, argument or shape of board needs no change to it."""

import re

from helpers import ROOT
from labyrinth.maze.tile import TURNINGS
from labyrinth.model.action import ARG_KINDS
from labyrinth.model.values import MARK_KINDS

OF_THE_BOARD = "marks|board|pawns|entries|holes|items|spares?|barriers|one_ways|last_push|step"
SIDES = ("top", "right", "bottom", "left", *"NESW", *TURNINGS)
HOMONYMS = {
    "sheets/rules.js": {"push"},  # a step of a turn
    "ui/sound.js": {"push"},  # a sound
    "play/figures.js": {"item"},  # a picture
    "sheets/replay.js": {"left", "right"},  # the signs on its buttons
    "play/time_left.js": {"number"},  # a type in JavaScript
    "sheets/choices.js": {"number"},  # a type in JavaScript
}


def test_the_page_names_no_kind_of_mark_or_argument_and_no_side_and_reads_no_board():
    page, found = ROOT / "engine/labyrinth/page", {}
    words = "|".join((*MARK_KINDS, *ARG_KINDS, *SIDES))
    for path in page.rglob("*.js"):
        name, text = path.relative_to(page).as_posix(), path.read_text("utf-8")
        text = re.sub(r'\b(role|sign|key|type): "\w+"|\b(sign|playSound)\(.*?"\w+"\)', "", text)
        found[name] = {
            *re.findall(rf'"({words})"', text),
            *re.findall(rf"\bview\.(?:{OF_THE_BOARD})\b|\w\.args\b|\.sides\b", text),
        }
    assert {name: words for name, words in found.items() if words} == HOMONYMS
