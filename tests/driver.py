"""Drives the real window with the events that a mouse and a keyboard send."""

import time

import arcade
from pyglet.window import key as keys

from labyrinth import Game, Push, make_bot
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.ui.shell import Shell


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def shell(self):
        return self.window.shell

    @property
    def table(self):
        return next(s.table for s in reversed(self.shell.screens) if hasattr(s, "table"))

    @property
    def moment(self):
        return self.table.session.moment

    def restart(self, screen=None, size=(1280, 800), **settings):
        """As if the program were started again."""
        if self.shell.screens:
            self.shell.top.hidden()
        self.window.shell = shell = Shell()
        shell.settings.change(**{"animation": "none", "guided": True} | settings)
        shell.show(screen(shell)) if screen else shell.home()
        self.resize(*size)
        return self

    def start(self, game, **options):
        return self.restart(lambda shell: GameScreen(shell, game._moment), **options)

    def resize(self, width, height):
        if (width, height) != self.window.get_size():
            self.window.set_size(width, height)
            self.screenshot()  # a round trip, so that the display's answer has come
        self.window.dispatch_events()
        assert self.window.get_size() == (width, height)
        self.window.on_resize(width, height)

    def send(self, event, *args):
        self.window._allow_dispatch_event = True
        self.window.dispatch_event(event, *args)

    # Looking

    def spot(self, key):
        spots = {spot.key: spot for spot in self.shell.canvas().hotspots}
        assert key in spots, f"{key!r} is not on screen"
        return spots[key]

    def has(self, key):
        return any(spot.key == key and spot.press for spot in self.shell.canvas().hotspots)

    def text(self):
        return " ".join(text for text, _ in self.shell.canvas().texts)

    def screenshot(self):
        self.window.switch_to()
        self.window.on_draw()
        image = arcade.get_image().convert("RGB")
        self.window.flip()
        return image

    # Mouse and keyboard

    def pixel(self, key):
        x, y = self.spot(key).rect.centre
        scale = self.shell.canvas().scale
        return int(x * scale), self.window.height - 1 - int(y * scale)

    def hover(self, key):
        self.send("on_mouse_motion", *self.pixel(key), 0, 0)

    def hold(self, key):
        self.hover(key)
        self.send("on_mouse_press", *self.pixel(key), arcade.MOUSE_BUTTON_LEFT, 0)

    def release(self):
        self.send("on_mouse_release", 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)

    def click(self, *spots):
        for key in spots:
            self.hold(key)
            self.release()

    def press(self, name, modifiers=0, release=True):
        self.send("on_key_press", getattr(keys, name.upper()), modifiers)
        if release:
            self.send("on_key_release", getattr(keys, name.upper()), modifiers)

    def choose(self, key):
        """By the keyboard alone."""
        for _ in range(len(self.shell.canvas().hotspots) + 2):
            self.press("tab")
            if self.shell.pointed_spot().key == key:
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
        self.wait(lambda: self.shell.top.overlay or self.table.ready)

    def play(self, *actions, pick=None):
        """Each action as a person would make it."""
        pick = pick or self.click
        for action in actions:
            before = self.moment
            action = before.checked(action)
            if action.verb not in ("push", "walk"):
                pick(("verb", action.verb))
            for arg in action.args:
                if isinstance(arg, Push):
                    for _ in range(3):
                        if self.table.spare_sides != arg.sides:
                            pick("spare")
                    pick(arg.entry)
                else:
                    pick(arg if isinstance(arg, tuple) else ("choice", arg))
            assert (self.moment.previous, self.moment.action) == (before, action)
            self.wait(lambda: not self.table.animations)

    def play_like_a_bot(self, pick=None):
        self.play(make_bot("easy", 1).choose(Game(self.moment)), pick=pick)
