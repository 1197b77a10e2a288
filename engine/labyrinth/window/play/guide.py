"""A few prompts that take a newcomer through the first game."""

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import DARK_INK, PAPER
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.ui.widgets import Button, button

HEIGHT = 92
_FIRST_PUSH = say(
    "Your pawn stands in a ring of light, and what you seek has a pin in your colour. Point at an "
    "arrow to see how a push would change the paths, then click it."
)
_FIRST_MOVE = say(
    "Your pawn stands in a ring of light, and what you seek has a pin in your colour. The box at "
    "the top says what to do at each step."
)
_NO_PAWNS = say("The box at the top says what to do at each step.")
_WALK = say("Now walk. Click any lit tile: end on what you seek, or wait somewhere useful.")
_HELP = say(
    "Stuck? Hint shows the way. Rules explains this game, and pointing at anything tells you what "
    "it is."
)


def _prompts(turn: list[str], pawns: bool) -> list[tuple[str, str]]:
    """Each with the kind of step at which it is shown."""
    first = turn[0] if turn else ""
    text = _NO_PAWNS if not pawns else _FIRST_PUSH if first == "push" else _FIRST_MOVE
    opening = [] if first == "walk" else [(first, text)]
    return [*opening, *([("walk", _WALK)] if "walk" in turn else []), (first, _HELP)]


class Guide:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._prompts = _prompts(controller.info["turn"], bool(controller.scene["focus"]))
        self._at = 0
        self._shown = False

    @property
    def showing(self) -> bool:
        controller = self._controller
        if controller.shell.settings["guided"] or not controller.ready or controller.race:
            return False
        return not controller.young and controller.view["step"] == self._prompts[self._at][0]

    def moved_on(self) -> None:
        """The game has changed, so the prompt that was up has been acted on."""
        if self._shown and self._at + 1 == len(self._prompts):
            self._finish()
        elif self._shown:
            self._at += 1
        self._shown = False

    def paint(self, canvas: Canvas, box: Rect) -> None:
        self._shown = True
        canvas.panel(box, PAPER, 10, canvas.colors.accent, 2)
        canvas.keep_clear.append(box)
        canvas.hotspot("guide", box, focusable=False)
        width = max(60, canvas.width_of(say("Hide"), 12, True) + 10)
        side, words = box.inset(10, 8).cut_right(width, 14)
        canvas.paragraph(self._prompts[self._at][1], words, 14, DARK_INK)
        close, count = side.cut_bottom(32)
        which = say("Tip {number} of {tips}", number=self._at + 1, tips=len(self._prompts))
        canvas.text(which, count.cut_top(18)[0].inset(-4, 0), 12, DARK_INK, align="centre")
        tip = say("Show no more tips. Settings brings them back.")
        button(canvas, close, Button("hide", say("Hide"), self._finish, tip))

    def _finish(self) -> None:
        self._at = 0
        self._controller.shell.settings.change(guided=True)
