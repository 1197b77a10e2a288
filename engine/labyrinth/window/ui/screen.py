"""What every screen can do."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinth.theme.look import Look
from labyrinth.window.ui.canvas import Canvas

if TYPE_CHECKING:
    from labyrinth.window.ui.shell import Shell


class Screen:
    """Painted anew after each input, and after `shell.repaint()`."""

    overlay = False
    """Whether the screen below shows through."""
    look: Look | None = None
    """None keeps that of the screen below."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_motion(self, canvas: Canvas) -> None:
        """Paint what moves, on every frame while `moving`."""

    @property
    def moving(self) -> bool:
        return False

    @property
    def first_focus(self) -> Hashable:
        """The key of the hotspot where the keyboard starts."""
        return "Close"

    def tick(self, seconds: float) -> None:
        """Time passes, for the top screen only."""

    def key(self, name: str) -> bool:
        """Handle a key such as "u", "ctrl+z" or "left"; False leaves it to the shell."""
        if name == "escape" and self.overlay:
            self.close()
            return True
        return False

    def let_go(self) -> None:
        """A key or the mouse button came up."""

    def typed(self, text: str) -> None:
        """Characters were typed."""

    def wheel(self, clicks: int) -> None:
        """The wheel turned; positive is away from the player."""

    def dropped(self, path: Path) -> None:
        self.shell.say("Drop a theme on the menu to add it.")

    def hidden(self) -> None:
        """Another screen has covered or replaced this one."""

    def close(self) -> None:
        self.shell.close(self)
