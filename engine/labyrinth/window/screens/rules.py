"""The rules page: how to win, a turn in pictures, and the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.art.appearance import Appearance, Locate, read_appearance
from labyrinth.art.credits import ART_CREDITS
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.painting.painter import Painter
from labyrinth.protocol.messages import Info, StepInfo
from labyrinth.protocol.scenes import DIAGRAM
from labyrinth.sentences import joined, say
from labyrinth.window.screens.pages import Block, Pages, Paragraph
from labyrinth.window.ui.screen import Services

_RACE_KEYS = say(
    "In a race, the panel shows who has which keys. H hints, and F1 opens these rules. F11 is "
    "full screen, and Esc goes back."
)
_KEYS = say(
    "Arrows or Tab move, and Enter chooses. H hints, U undoes, Y redoes, L opens the log and F1 "
    "these rules. F11 is full screen, and Esc goes back."
)
_STEP_KEYS = {"walk": say("S stays where you are."), "push": say("R turns the spare.")}
_AIM, _STEP = 16, 14
_PICTURE = 84
_ACROSS = 4


class _Aim(NamedTuple):
    text: str

    def height(self, canvas: Canvas, width: float) -> float:
        return len(canvas.lines(self.text, width - 96, _AIM)) * canvas.line_height(_AIM) + 56

    def paint(self, canvas: Canvas, room: Rect) -> None:
        box = room.cut_bottom(10)[1]
        canvas.panel(box, canvas.colors.well, 10)
        icon, words = box.inset(14, 9).cut_left(54, 14)
        canvas.sign("cup", icon.centre, 50)
        title, words = words.cut_top(26)
        canvas.text(say("How to win"), title, 18, canvas.colors.accent, bold=True)
        canvas.paragraph(self.text, words, _AIM)


class _Turn(NamedTuple):
    steps: Sequence[StepInfo]
    first: int
    appearance: Appearance

    def height(self, canvas: Canvas, width: float) -> float:
        each = (width + 8) / len(self.steps) - 8 - 20
        lines = max(len(canvas.lines(step["text"], each, _STEP)) for step in self.steps)
        return _PICTURE + lines * canvas.line_height(_STEP) + 36

    def paint(self, canvas: Canvas, room: Rect) -> None:
        boxes = room.cut_bottom(12)[1].grid(len(self.steps), 1, 8)
        for number, (step, box) in enumerate(zip(self.steps, boxes, strict=True), self.first):
            canvas.panel(box, canvas.colors.well, 10)
            art, words = box.inset(10, 8).cut_top(_PICTURE, 6)
            Painter(canvas, self.appearance, art, (0, 0, *DIAGRAM)).paint(step["figure"])
            paint_tag(canvas, str(number), (box.x + 17, box.y + 17), 16, canvas.colors.accent)
            canvas.paragraph(step["text"], words, _STEP, align="centre")


def rules_pages(shell: Services, info: Info, locate: Locate = str) -> Pages:
    page, appearance = info["rules_page"], read_appearance(info["appearance"], locate)
    blocks: list[Block] = [_Aim(page["aim"])] if page["aim"] else []
    blocks += [Paragraph(page["opening"], say("To begin"))] if page["opening"] else []
    for start in range(0, len(page["turn"]), _ACROSS):
        blocks.append(_Turn(page["turn"][start : start + _ACROSS], start + 1, appearance))
    for passage in page["passages"]:
        blocks.append(
            Paragraph(passage["text"], passage["heading"], picture=locate(passage["picture"]))
        )
    keys = joined(" ", [_KEYS, *(key for step, key in _STEP_KEYS.items() if step in info["turn"])])
    blocks.append(Paragraph(_RACE_KEYS if info["rules_page"]["only_races"] else keys, say("Keys")))
    blocks.append(Paragraph(joined(" ", [info["credits"], ART_CREDITS]), say("Credits")))
    return Pages(shell, say("How to play {game}", game=info["name"]), blocks)
