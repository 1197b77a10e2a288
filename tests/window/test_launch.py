import sys

import pytest

from helpers import run_python
from labyrinth.window.launch import NO_WINDOW

pytestmark = pytest.mark.slow


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_with_no_display_it_says_so_in_one_sentence():
    result = run_python("-m", "labyrinth", DISPLAY=None)
    assert (result.returncode, result.stderr) == (1, NO_WINDOW + "\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's OpenGL can be told to be older")
def test_with_opengl_below_3_3_it_says_so_in_one_sentence(display):
    result = run_python("-m", "labyrinth", "play", "master", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, result.stderr) == (1, NO_WINDOW + "\n")


def test_a_driver_that_lacks_opengls_functions_is_told_in_that_sentence(display, cli, monkeypatch):
    from pyglet.gl.lib import MissingFunctionException

    def fail(*arguments):
        raise MissingFunctionException("glPrimitiveRestartIndex is not exported")

    monkeypatch.setattr("labyrinth.window.app.Window", fail)
    assert cli("play", "junior") == (1, NO_WINDOW + "\n")


def test_any_other_error_as_the_window_opens_is_given_as_it_is(display, cli, monkeypatch):
    def fail(*arguments):
        raise PermissionError(13, "Permission denied", "shaders")

    monkeypatch.setattr("labyrinth.window.app.Window", fail)
    status, printed = cli("play", "junior")
    assert (status, "Permission denied: 'shaders'" in printed) == (1, True)
    assert "OpenGL" not in printed
