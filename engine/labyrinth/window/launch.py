"""Opening the window, or saying in one sentence why it cannot be opened."""

from collections.abc import Callable

from labyrinth.errors import LabyrinthError
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.shell import Shell

NO_WINDOW = "Labyrinth needs a display with OpenGL 3.3 to open its window, and found none."


def open_window(first_screen: Callable[[Shell], Screen], *, debug: bool = False) -> None:
    shell = Shell(debug=debug)
    shell.show(first_screen(shell))
    try:
        from labyrinth.window.app import Window

        window = Window(shell)
    except Exception as error:  # each platform and driver has errors of its own for this
        raise LabyrinthError(NO_WINDOW) from error
    window.run()
