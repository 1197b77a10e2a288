"""What every screen can do, and what it may ask of the shell that holds it."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Protocol

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.settings import Settings
from labyrinth.theme.look import Look


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...
    def set_clipboard_text(self, text: str) -> None: ...


class Services(Protocol):
    """See Shell."""

    settings: Settings
    screens: list["Screen"]
    wants_to_quit: bool
    language: str
    clipboard: Clipboard
    next_home: Callable[["Services"], "Screen"] | None
    """Where `home` leads, once, in place of the menu."""

    @property
    def top(self) -> "Screen": ...
    @property
    def tempo(self) -> float: ...
    @property
    def focused(self) -> Hashable: ...
    def show(self, screen: "Screen") -> None: ...
    def open(self, screen: "Screen") -> None: ...
    def replace(self, old: "Screen", new: "Screen") -> None: ...
    def close(self, screen: "Screen") -> None: ...
    def home(self) -> None: ...
    def repaint(self) -> None: ...
    def refocus(self) -> None: ...
    def tell(self, message: str) -> None: ...
    def report(self, error: str) -> None: ...
    def choose_language(self, choice: str) -> None: ...
    def sound(self, name: str) -> None: ...


class Screen:
    """Painted anew after each input, and after `shell.repaint()`."""

    overlay = False
    """Whether the screen below shows through."""
    look: Look | None = None
    """None keeps that of the screen below."""

    def __init__(self, shell: Services) -> None:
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
        return "close"

    @property
    def resting_focus(self) -> Hashable:
        """A hotspot that does nothing, where the focus waits if Enter at `first_focus` would act.

        Any key that moves the focus leads from there to `first_focus`.
        """
        return None

    def tick(self, seconds: float) -> None:
        """Time passes, for the top screen only."""

    def key(self, name: str) -> bool:
        """Handle a key such as "u", "ctrl+z" or "left"; False leaves it to the shell."""
        if name == "escape" and self.overlay:
            self.close()
            return True
        return False

    def skip(self) -> None:
        """A click has landed on nothing, which hurries whatever is moving."""

    def let_go(self) -> None:
        """A key or the mouse button came up."""

    def typed(self, text: str) -> None:
        """Characters were typed."""

    def wheel(self, clicks: int) -> None:
        """The wheel turned; positive is away from the player."""

    def dropped(self, path: Path) -> None:
        self.shell.tell(say("Drop a theme, a folder of pictures or a saved game on the menu."))

    def language_changed(self) -> None:
        """What is said from now on is in another language."""

    def hidden(self) -> None:
        """Another screen has covered or replaced this one."""

    def removed(self) -> None:
        """It has left the stack, so whatever it has running must stop."""

    def close(self) -> None:
        self.shell.close(self)
