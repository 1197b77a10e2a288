"""Opening the window, or saying in one sentence why it cannot be opened."""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path

from labyrinth.errors import LabyrinthError
from labyrinth.hooks import own_plugins
from labyrinth.window.menu.menu_screen import MenuScreen
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.shell import Shell

NO_WINDOW = "Labyrinth needs a display with OpenGL 3.3 to open its window, and found none."
_NO_DISPLAY_OR_OPENGL = (
    "NoSuchDisplayException",
    "NoSuchConfigException",
    "NoOpenGLException",
    "ContextException",
    "MissingFunctionException",  # on Windows with no graphics driver
)
"""By name, since importing pyglet and Arcade may be what has failed."""


def new_shell(
    first_screen: Callable[[Services], Screen] = MenuScreen,
    language: str = "",
    dropped: Sequence[Path] = (),
) -> Shell:
    """All of the front end but the window itself."""
    shell = Shell(MenuScreen, language)
    shell.show(first_screen(shell))
    for path in dropped:
        shell.dropped(path)
    shell.report_unread_catalogues()
    for fault in own_plugins.faults:
        shell.report(fault)
    return shell


def open_window(
    first_screen: Callable[[Services], Screen] = MenuScreen,
    language: str = "",
    dropped: Sequence[Path] = (),
) -> None:
    shell = new_shell(first_screen, language, dropped)
    try:
        _run(shell)
    finally:
        for screen in shell.screens:
            screen.removed()


def _run(shell: Shell) -> None:
    gc.disable()  # Arcade's import makes a great many objects that last, and no garbage
    try:
        from labyrinth.window.app import Window

        window = Window(shell)
    except Exception as error:  # each platform and driver has errors of its own for this
        if (kind := type(error).__name__) in _NO_DISPLAY_OR_OPENGL:
            raise LabyrinthError(NO_WINDOW) from error
        raise LabyrinthError(f"Labyrinth could not open its window: {kind}: {error}") from error
    finally:
        gc.freeze()
        gc.enable()
    window.run()
