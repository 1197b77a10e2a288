"""The games that the manual builds as plugins, read from its pages."""

import re
import tempfile
from pathlib import Path

import labyrinth
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.theme.design import Design

DOCS = Path(__file__).parent.parent / "docs"
GAMES = {
    "springs": ("Springs", "treasures"),
    "throws": ("Throws", "junior"),
    "wheels": ("Wheel", "wheels.yaml"),
    "paving": ("Paving", "paving.yaml"),
}
"""Each one's rule, and the theme that the manual plays it on."""


def manual_game(name: str) -> Design:
    rule, theme = GAMES[name]
    pages = "".join(page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("rule-*.md")))
    blocks = re.findall(r"(?:<!-- \w+: (\S+) -->\n)?```\w+\n(.*?)```", pages, re.DOTALL)
    file, code = next(block for block in blocks if f"class {rule}(Rule)" in block[1])
    if file:
        code = "\n".join(text for part_of, text in blocks if part_of == file)
    names = {public: getattr(labyrinth, public) for public in labyrinth.__all__}
    names["labyrinth"] = labyrinth
    exec(re.split(r"\n\n\n(?=game =|labyrinth\.)", code)[0], names)
    labyrinth.load_plugin(names[rule])
    if not theme.endswith(".yaml"):
        return changed_design(checked_design(theme), {names[rule].name: True})
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, theme)).write_text(dict(blocks)[theme], encoding="utf-8")
        return checked_design(path)
