"""Plays as a person would: through the shell alone, or through the real window's events."""

import time

import zxingcpp

from labyrinth import Cell, Entry, Game, make_bot
from labyrinth.client import local
from labyrinth.host.host import Host
from labyrinth.host.save_folder import SaveFile
from labyrinth.painting.painter import patched
from labyrinth.window.launch import new_shell
from labyrinth.window.menu.menu_screen import MenuScreen
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join


def screen_for(game, screen=GameScreen):
    """How to open a screen on a game, as `open_window` takes it."""
    return lambda shell: join(shell, local.LocalConnection(Host(game._moment, SaveFile())), screen)


def host_behind(screen):
    connection = screen.inbox.connection
    return connection.server.room.host if hasattr(connection, "server") else connection._host


def key_of(key):
    """A hotspot's, where a test gives a cell, an entry or a number as itself."""
    if isinstance(key, Cell | Entry):
        return str(key)
    return ("choice", str(key[1])) if isinstance(key, tuple) and key[0] == "choice" else key


class Driver:
    """Needs no display."""

    shell = None

    @property
    def board_screen(self):
        return next(s for s in reversed(self.shell.screens) if hasattr(s, "controller"))

    @property
    def controller(self):
        return self.board_screen.controller

    @property
    def moment(self):
        """The truth, which the window does not have."""
        return host_behind(self.board_screen).table.moment

    @property
    def seat(self):
        """The one that is played here now, though a bot may be choosing at the same time."""
        host, here = host_behind(self.board_screen), self.controller.joined["seats"]
        return next((s for s in host.table.acting if s in here), self.moment.actor)

    def restart(self, screen=None, size=(1280, 800), language="", **settings):
        """As if the program were started again."""
        for old in self.shell.screens if self.shell else ():
            old.removed()
        self.shell = new_shell(screen or MenuScreen, language)
        self.shell.settings.change(**{"animation": "none", "guided": True} | settings)
        self.resize(*size)
        self._wait_for_the_theme()
        return self

    def start(self, game, **options):
        return self.restart(screen_for(game), **options)

    def resize(self, width, height):
        self.shell.resize((width, height))

    # Looking

    def spot(self, key):
        key = key_of(key)
        spots = {spot.key: spot for spot in self.shell.canvas().hotspots}
        assert key in spots, f"{key!r} is not on screen"
        return spots[key]

    def has(self, key):
        return any(spot.key == key_of(key) and spot.press for spot in self.shell.canvas().hotspots)

    def first_offer(self):
        return next(spot for spot, gives in self.controller.chooser.spots.items() if gives)

    def pictures(self, start=""):
        """The names of those on the board that start so, by their sprites' keys."""
        scene, pointed = self.controller.scene, self.shell.canvas().pointed
        drawn = patched(scene["sprites"], *self.controller.patches(pointed))
        return {key: picture for key, picture, *_ in drawn if picture.startswith(start)}

    @property
    def spare_sides(self):
        """As the panel draws it."""
        return self.controller.held["figure"][0][1].split("/")[1]

    def text(self):
        return " ".join(text for text, _ in self.shell.canvas().texts)

    def screenshot(self):
        canvas = self.shell.motion()
        canvas.stamps[:0] = self.shell.canvas().stamps
        return canvas.flatten()

    def link_on_screen(self):
        self.wait(lambda: getattr(self.shell.top, "link", None))
        (code,) = zxingcpp.read_barcodes(self.screenshot())
        return code.text

    def pixel(self, key):
        """From the top left."""
        return tuple(int(part * self.shell.canvas().scale) for part in self.spot(key).rect.centre)

    # Mouse and keyboard

    def _shares(self, pixel):
        width, height = self.shell.canvas().pixels
        return (pixel[0] + 0.5) / width, (pixel[1] + 0.5) / height

    def move_to(self, pixel):
        self.shell.point(self._shares(pixel))

    drag_to = move_to

    def press_at(self, pixel):
        self.shell.click(self._shares(pixel))

    def release(self):
        self.shell.release()

    def press(self, name, release=True):
        self.shell.key(name)
        if release:
            self.shell.let_go()

    def type(self, text):
        self.shell.typed(text)

    def drag(self, key, start, end):
        """In shares of that hotspot's box."""
        box, scale = self.spot(key).rect, self.shell.canvas().scale
        first, last = (tuple(int(part * scale) for part in box.at(*at)) for at in (start, end))
        self.move_to(first)
        self.press_at(first)
        self.drag_to(last)
        self.release()

    def hover(self, key):
        self.move_to(self.pixel(key))

    def hold(self, key):
        self.move_to((0, 0))  # the hand has moved, so this is no click too many
        self.hover(key)
        self.press_at(self.pixel(key))

    def click(self, *spots):
        for key in spots:
            self.hold(key)
            self.release()
            self._wait_for_the_theme()

    def drop(self, path):
        self.shell.dropped(path)
        self._wait_for_the_theme()

    def _wait_for_the_theme(self):
        self.wait(lambda: not getattr(self.shell.top, "opening", False))

    def choose(self, key):
        """By the keyboard alone."""
        for _ in range(len(self.shell.canvas().hotspots) + 2):
            self.press("tab")
            if self.shell.pointed_spot().key == key_of(key):
                return self.press("enter")
        raise AssertionError(f"Tab never reaches {key!r}")

    # Playing

    def wait(self, done, seconds=0.05):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, "the window never got there"
            self.shell.tick(seconds)
            time.sleep(0.001)

    def settle(self):
        """Until a person may act, or a page has opened over the game."""
        self.wait(
            lambda: (
                self.shell.top.overlay
                or (hasattr(self.shell.top, "controller") and self.controller.ready)
            )
        )

    def play(self, *actions, pick=None):
        """Each action as a person would make it."""
        pick = pick or self.click
        for action in actions:
            before, seat = self.moment, self.seat
            action = before.checked(action, seat)
            for _ in range(12):
                if not self._played_since(before, seat):
                    pick(self.controller.chooser.way_to(str(action)))
                    self.wait(lambda: not self.controller.busy)
            assert self._played_since(before, seat)[0] == action

    def _played_since(self, before, seat):
        return [moment.action for moment in self.moment.since(before) if moment.mover == seat]

    def play_like_a_bot(self, pick=None):
        self.play(make_bot("easy", 1).choose(Game(self.moment.facing(self.seat))), pick=pick)

    def play_to_the_end(self, pick=None, each_turn=lambda: None):
        for _ in range(2000):
            self.settle()
            if self.shell.top.overlay:
                assert self.moment.actor is None, self.text()
                return
            each_turn()
            self.play_like_a_bot(pick)
        raise AssertionError("the game did not end")


class WindowDriver(Driver):
    """Sends the real window the events that a mouse and a keyboard would."""

    def __init__(self, window):
        self.window = window

    def resize(self, width, height):
        self.window.shell = self.shell
        if (width, height) != self.window.get_size():
            self.window.set_size(width, height)
            self.screenshot()  # a round trip, so that the display's answer has come
        self.window.dispatch_events()
        assert self.window.get_size() == (width, height)
        self.window.on_resize(width, height)

    def send(self, event, *args):
        self.window._allow_dispatch_event = True
        self.window.dispatch_event(event, *args)

    def screenshot(self):
        import arcade

        self.window.switch_to()
        self.window.on_draw()
        image = arcade.get_image().convert("RGB")
        self.window.flip()
        return image

    def move_to(self, pixel):
        self.send("on_mouse_motion", pixel[0], self.window.height - 1 - pixel[1], 0, 0)

    def drag_to(self, pixel):
        self.send("on_mouse_drag", pixel[0], self.window.height - 1 - pixel[1], 0, 0, 1, 0)

    def press_at(self, pixel):
        self.send("on_mouse_press", pixel[0], self.window.height - 1 - pixel[1], 1, 0)

    def type(self, text):
        for character in text:
            self.send("on_text", character)

    def drop(self, path):
        self.send("on_file_drop", 0, 0, [str(path)])
        self._wait_for_the_theme()

    def release(self):
        self.send("on_mouse_release", 0, 0, 1, 0)

    def press(self, name, release=True, modifiers=0):
        from pyglet.window import key as keys

        self.send("on_key_press", getattr(keys, name.upper()), modifiers)
        if release:
            self.send("on_key_release", getattr(keys, name.upper()), modifiers)
