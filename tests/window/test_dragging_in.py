"""Files dragged in from another X11 program, by real XDND messages."""

import sys
from ctypes import byref, c_ubyte

import pytest

from helpers import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="XDND is X11's")

FILES, VERSION = "text/uri-list", 5 << 24


def drag(player, types, path):
    """As a file manager does it, on a connection of its own."""
    from pyglet.libs.x11 import xlib

    display, target = xlib.XOpenDisplay(None), player.window._window
    root = xlib.XDefaultRootWindow(display)
    source = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def put(window, name, kind, bits, content):
        data = (c_ubyte * len(bytes(content))).from_buffer_copy(content)
        xlib.XChangeProperty(display, window, name, kind, bits, 0, data, len(content))

    def send(event):
        xlib.XSendEvent(display, target, False, 0, byref(event))
        xlib.XSync(display, False)
        for _ in range(2):  # the message, then whatever answering it has brought about
            xlib.XSync(player.window._x_display, False)
            player.window.display.select()  # as the event loop does
            player.window.dispatch_events()

    def tell(name, *numbers):
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, target, 32
        message.message_type = atom(name)
        message.data.l[: 1 + len(numbers)] = source, *numbers
        send(event)

    try:
        atoms = [atom(name) for name in types]
        xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
        if len(atoms) > 3:
            put(source, atom("XdndTypeList"), atom("ATOM"), 32, (xlib.Atom * len(atoms))(*atoms))
        tell("XdndEnter", VERSION | (len(atoms) > 3), *atoms[:3])
        tell("XdndPosition", 0, 100 << 16 | 100, 0, atom("XdndActionCopy"))
        tell("XdndDrop", 0, 0)
        xlib.XSync(display, False)
        heard, answer = xlib.XEvent(), xlib.XEvent()
        if xlib.XCheckTypedEvent(display, xlib.SelectionRequest, byref(heard)):
            asked, told = heard.xselectionrequest, answer.xselection
            put(asked.requestor, asked.property, asked.target, 8, f"{path.as_uri()}\r\n".encode())
            told.type, told.requestor = xlib.SelectionNotify, asked.requestor
            told.selection, told.target = asked.selection, asked.target
            told.property = asked.property
            send(answer)
    finally:
        xlib.XCloseDisplay(display)


@pytest.mark.parametrize("others", [0, 2, 4])
def test_a_folder_is_taken_however_many_types_its_source_offers(at_window, others):
    folder = write("the cove/theme.yaml", "name: Cove\nextends: junior").parent.absolute()
    drag(at_window, [*(f"text/other-{n}" for n in range(others)), FILES], folder)
    assert at_window.shell.top.first_focus == ("theme", str(folder))


def test_dragging_in_what_is_no_file_does_nothing(at_window):
    drag(at_window, ["text/plain"], None)
    assert at_window.shell.top.first_focus == ("theme", "treasures")
