"""What every screen can do, and what it may ask of the shell that holds it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from pathlib import Path

from labyrinth.canvas.canvas import Canvas
from labyrinth.language.languages import load_language
from labyrinth.sentences import read_in, readers_language, say
from labyrinth.settings import SPEEDS, Settings, language_for
from labyrinth.theme.look import Look


class Clipboard:
    """Until a window, which has the same methods, brings the system's."""

    _text = ""

    def get_clipboard_text(self) -> str:
        return self._text

    def set_clipboard_text(self, text: str) -> None:
        self._text = text


class Services(ABC):
    """The stack of screens, and all that they may ask for. Shell adds painting and input."""

    def __init__(self, home_screen: Callable[["Services"], "Screen"], language: str) -> None:
        self.settings = Settings()
        self.language: str = language or self.settings["language"]
        """As it was chosen: empty for the system's."""
        read_in(language_for(self.language))
        self.screens: list[Screen] = []
        self.speaker: Callable[[str, float], object] = lambda name, volume: None
        self.clipboard = Clipboard()
        self.wants_to_quit = False
        self._home_screen = home_screen
        self.next_home: Callable[[Services], Screen] | None = None
        """Where `home` leads, once, in place of the menu."""

    @property
    @abstractmethod
    def focused(self) -> Hashable: ...
    @abstractmethod
    def repaint(self) -> None: ...
    @abstractmethod
    def refocus(self) -> None: ...
    @abstractmethod
    def tell(self, message: str) -> None: ...
    @abstractmethod
    def report(self, error: str) -> None: ...

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    def show(self, screen: "Screen") -> None:
        """Replace every screen with this one."""
        self._restack([screen])

    def open(self, screen: "Screen") -> None:
        self._restack([*self.screens, screen])

    def replace(self, old: "Screen", new: "Screen") -> None:
        self._restack([new if screen is old else screen for screen in self.screens])

    def close(self, screen: "Screen") -> None:
        self._restack([other for other in self.screens if other is not screen])

    def home(self) -> None:
        make, self.next_home = self.next_home or self._home_screen, None
        self.show(make(self))

    def _restack(self, screens: list["Screen"]) -> None:
        if self.screens:
            self.top.hidden()
        gone = [screen for screen in self.screens if screen not in screens]
        self.screens = screens
        for screen in gone:
            screen.removed()
        self.refocus()

    def choose_language(self, choice: str) -> None:
        read_in(language_for(choice))
        self.language = choice
        self.settings.change(language=choice)
        for screen in self.screens:
            screen.language_changed()
        self.report_unread_catalogues()
        self.repaint()

    def report_unread_catalogues(self) -> None:
        for fault in load_language(readers_language()).unread:
            self.report(fault)

    def sound(self, name: str) -> None:
        if self.settings["volume"]:
            self.speaker(name, self.settings["volume"] / 10)

    @property
    def tempo(self) -> float:
        return SPEEDS[self.settings["animation"]]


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
