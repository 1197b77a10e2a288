"""The first screen: pick a theme from its picture, seat the players, and play."""

import time
from collections.abc import Hashable
from functools import partial
from pathlib import Path

from labyrinth.art.palette import WARNING
from labyrinth.art.pictures import wide_picture
from labyrinth.assets.archives import is_archive
from labyrinth.assets.names import is_file_name
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.errors import cause_of
from labyrinth.host.save_folder import latest_unfinished
from labyrinth.presenting.shelves import ABOUT, SHELVES
from labyrinth.presenting.titles import players_told
from labyrinth.sentences import joined, say
from labyrinth.theme.design import Design
from labyrinth.window.menu import destinations
from labyrinth.window.menu.dropped_themes import copy_in
from labyrinth.window.menu.gallery import cover_room, paint_listing
from labyrinth.window.menu.lesson_offer import LessonOffer
from labyrinth.window.menu.listings import Listing, dropped_listing, listings
from labyrinth.window.menu.setup import Setup
from labyrinth.window.menu.setup_panel import SetupPanel
from labyrinth.window.screens.settings import SettingsScreen
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, Press, button, button_row, page_count, pager

_LOGO = "labyrinth:logo"
_COLUMNS, _ROWS = 5, 4
_EACH_PAGE = _COLUMNS * _ROWS
_PATIENCE = 0.15
"""Seconds to wait for a theme. Longer stops the panel flickering, and holds up the click."""
_DRAWING_TIME = 0.1
"""Seconds of each frame. Longer fills the menu sooner, and makes it slower to answer meanwhile."""


class MenuScreen(Screen):
    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self._listings = listings(shell.settings["added_themes"])
        self._unfinished = latest_unfinished()
        self._cover_size = (0, 0)
        self._shelf = ""
        self._dropped: list[Listing] = []
        self._last_setup: Setup | None = None
        self.panel: SetupPanel | None = None
        last = [listing for listing in self._listings if listing.key == shell.settings["theme"]]
        self._choose((last or self._listings)[0])

    def _choose(self, listing: Listing) -> None:
        self._shelf = self._shelf if listing.is_on(self._shelf) else ""
        self._chosen, self._page = listing, self._shelved().index(listing) // _EACH_PAGE
        self._to_play = False
        """Whether Play was pressed, and waits for an edit to be read."""
        if listing.error or (listing.design and listing.watched.changed()):
            listing.forget()
        if self.panel:
            self.panel.finish_naming()
            self._last_setup = self.panel.setup
        self.panel = None
        self._offer(listing.load(_PATIENCE))

    def _offer(self, design: Design | None) -> None:
        if design:
            key, settings = self._chosen.key, self.shell.settings
            self.panel = SetupPanel(self.shell, Setup(key, design, settings, self._last_setup))
            self.look = design.look
            if self._to_play:
                self._play()

    def person_renamed(self, old: str, new: str) -> None:
        if setup := self.panel.setup if self.panel else self._last_setup:
            setup.person_renamed(old, new)

    @property
    def opening(self) -> bool:
        """Whether the chosen theme is still loading."""
        return self.panel is None and not self._chosen.error

    def _shelved(self) -> list[Listing]:
        return [listing for listing in self._listings if listing.is_on(self._shelf)]

    def _open_shelf(self, shelf: str) -> None:
        self._shelf, self._page = shelf, 0

    def _on_page(self) -> list[Listing]:
        return self._shelved()[self._page * _EACH_PAGE :][:_EACH_PAGE]

    @property
    def first_focus(self) -> Hashable:
        return ("theme", self._chosen.key)

    @property
    def moving(self) -> bool:
        return self.opening or bool(self._dropped or self._unpictured())

    def _unpictured(self) -> list[Listing]:
        unknown = [x for x in self._listings if not x.cover] if self._shelf else []
        wanted = dict.fromkeys((*self._on_page(), *unknown))
        return [x for x in wanted if x.needs_cover(self._cover_size)]

    def tick(self, seconds: float) -> None:
        """Pictures come a few at a time, after the menu is up."""
        settings = self.shell.settings
        if not settings["lesson_offered"] and not settings["guided"]:
            settings.change(lesson_offered=True)
            self.shell.open(LessonOffer(self.shell, self))
        if not self.opening and self._chosen.watched.changed_after(seconds):
            self._choose(self._chosen)
            self.shell.repaint()
        deadline = time.monotonic() + _DRAWING_TIME
        for listing in self._unpictured() if all(self._cover_size) else ():
            if time.monotonic() < deadline:
                listing.draw(self._cover_size)
                if not listing.job:
                    self.shell.repaint()
        if self.opening:
            self._offer(self._chosen.load())
            if not self.opening:
                self.shell.repaint()
        self._remember_dropped()

    def _remember_dropped(self) -> None:
        """Those that prove to be themes, and lie outside the theme folder."""
        for listing in [x for x in self._dropped if x.load() or x.error]:
            self._dropped.remove(listing)
            if files := ", ".join(listing.left_out):
                self.shell.tell(say("What could not be read was left out: {files}", files=files))
            if listing.design and listing.key == str(listing.path) and not self._copied_in(listing):
                self.shell.settings.amend("added_themes", partial(_with_key, listing.key))

    def _copied_in(self, listing: Listing) -> bool:
        if not is_archive(listing.path):
            return False
        try:
            copy = dropped_listing(copy_in(listing.path).resolve())
        except OSError as error:
            why = say("It could not be copied to your themes: {cause}.", cause=cause_of(error))
            self.shell.tell(why)
            return False
        self._listings.remove(listing)
        self._list(copy)
        if self._chosen.key in (listing.key, copy.key):
            self._choose(copy)
        self.shell.repaint()
        return True

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        whole = Rect.around(area.centre, min(area.width - 28, 1440), min(area.height - 20, 800))
        canvas.shield(whole)
        header, body = whole.cut_top(50, 8)
        side, gallery = body.cut_right(max(400, body.width * 0.37), 14)
        self._paint_gallery(canvas, gallery)
        self._paint_side(canvas, side)
        self._paint_header(canvas, header)

    def _paint_header(self, canvas: Canvas, header: Rect) -> None:
        shell, unfinished = self.shell, self._unfinished
        logo = wide_picture(_LOGO, canvas.px(header.height * 300 / 64))
        canvas.image(logo, (header.x + logo.width / canvas.scale / 2, header.centre[1]))
        faces = {  # the label, the tip and the sign
            "continue": (say("Continue"), say("Go on with your last game."), "play"),
            "join": (say("Join"), say("Play at someone else's table, by its link."), "people"),
            "learn": (say("Learn"), say("Learn to play, in a minute."), "cap"),
            "puzzles": (
                say("Journey"),
                say("Worlds of levels, and a new puzzle each day."),
                "puzzle",
            ),
            "make": (say("Make"), say("Make a game of your own, or change one."), "pen"),
            "saved": (say("Saved games"), say("Continue or replay any game."), "folder"),
            "settings": (
                say("Settings"),
                say("Language, sound, animation, text size and full screen."),
                "sliders",
            ),
            "quit": (say("Quit"), say("Close the window."), "power"),
        }
        presses: dict[str, Press | None] = {
            "continue": partial(destinations.saved_game, shell, unfinished) if unfinished else None,
            "join": partial(destinations.join_form, shell),
            "learn": partial(destinations.lesson, shell),
            "puzzles": partial(destinations.journey, shell),
            "make": partial(destinations.make, shell, self._chosen.path, self._chosen.name),
            "saved": partial(destinations.saved_games, shell),
            "settings": lambda: shell.open(SettingsScreen(shell)),
            "quit": partial(setattr, shell, "wants_to_quit", True),
        }
        buttons = [
            Button(key, label, presses[key], tip, key == "continue", sign)
            for key, (label, tip, sign) in faces.items()
        ]
        button_row(canvas, header.cut_right(min(860, header.width - 240))[0].inset(0, 6), buttons)

    def _paint_gallery(self, canvas: Canvas, room: Rect) -> None:
        pages = page_count(len(self._shelved()), _EACH_PAGE)
        bar, room = room.cut_top(30, 8)
        if len(self._listings) > _EACH_PAGE:  # its room is kept, so that the shelves stay put
            box, bar = bar.cut_right(160, 8)
            pager(canvas, "themes", box, self._page, pages, partial(setattr, self, "_page"))
        self._paint_shelves(canvas, bar)
        boxes = room.grid(_COLUMNS, _ROWS, 8)
        art = cover_room(boxes[0])
        self._cover_size = canvas.px(art.width), canvas.px(art.height)
        for listing, box in zip(self._on_page(), boxes, strict=False):
            paint_listing(
                canvas, box, listing, listing is self._chosen, partial(self._choose, listing)
            )
        if len(self._on_page()) < _EACH_PAGE:
            box = boxes[len(self._on_page())]
            canvas.panel(box, "", 10, canvas.colors.edge, 1.5)
            words = Rect.around(box.centre, box.width - 16, 72)
            canvas.paragraph(
                say("Drop a theme or a folder of photos here"),
                words,
                13,
                canvas.colors.faint,
                align="centre",
            )

    def _paint_shelves(self, canvas: Canvas, bar: Rect) -> None:
        labels, tips = {"": say("All"), **SHELVES}, {"": say("Show every game."), **ABOUT}
        buttons = [
            Button(("shelf", s), label, partial(self._open_shelf, s), tips[s], s == self._shelf)
            for s, label in labels.items()
        ]
        button_row(canvas, bar, buttons, 13, 4)

    def _paint_side(self, canvas: Canvas, side: Rect) -> None:
        canvas.panel(side, canvas.colors.panel, 12)
        title, room = side.inset(14, 12).cut_top(30, 2)
        play, room = room.cut_bottom(46, 8)
        rules, title = title.cut_right(92, 8)
        canvas.text(self._chosen.name, title, 24, bold=True)
        if self.opening:
            waiting = say("Getting its pictures ready. That is slow only the first time.")
            canvas.paragraph(waiting, room, 14, canvas.colors.faint)
        elif self.panel is None:
            why = joined("\n", [say("This theme cannot be played."), self._chosen.error])
            canvas.paragraph(why, room, 14, WARNING)
        else:
            design = self.panel.setup.design
            tip = say("How to play this game (F1).")
            button(canvas, rules, Button("rules", say("Rules"), self._show_rules, tip, sign="book"))
            facts, room = room.cut_top(20)
            canvas.text(_facts(design), facts, 13, canvas.colors.accent)
            about, room = room.cut_top(min(74, max(38, room.height - 380)), 6)
            if not self._chosen.bundled:
                place, about = about.cut_right(120, 8)
                button(canvas, place.cut_top(30)[0].moved(0, 5), self._change_button())
            canvas.paragraph(design.description, about, 14, canvas.colors.faint)
            self.panel.paint(canvas, room)
            play = self.panel.paint_length(canvas, play)
        press, tip = self._play if self.panel else None, say("Start a new game.")
        button(canvas, play, Button("play", say("Play"), press, tip, True, "play"), 20)

    def _change_button(self) -> Button:
        press = partial(destinations.change, self.shell, self._chosen.path)
        tip = say("Change, send or print this game.")
        return Button("change-game", say("Change"), press, tip, sign="pen")

    def _play(self) -> None:
        if self._chosen.watched.changed():
            self._choose(self._chosen)
        self._to_play = self.opening
        if self.panel is None:
            return
        self.panel.finish_naming()
        setup = self.panel.setup
        destinations.new_game(self.shell, setup.as_chosen(), setup.players, setup.first)
        setup.remember()

    def _show_rules(self) -> None:
        assert self.panel is not None
        setup = self.panel.setup
        destinations.rules(self.shell, setup.as_chosen(), setup.seats)

    def key(self, name: str) -> bool:
        panel = self.panel
        if panel and panel.naming is None and name == "f1":
            self._show_rules()
        if panel is None or panel.naming is None:
            return False
        if name in ("enter", "escape", "tab", "shift+tab", "up", "down"):
            panel.finish_naming()
            return name in ("enter", "escape")
        panel.key(name)
        return name != "f11"

    def typed(self, text: str) -> None:
        if self.panel:
            self.panel.typed(text)

    def wheel(self, clicks: int) -> None:
        self._page = (self._page - clicks) % page_count(len(self._shelved()), _EACH_PAGE)

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            destinations.saved_game(self.shell, path, dropped=True)
        elif is_file_name(path.name) and not path.is_dir():
            self.shell.tell(
                say("To make a game of your pictures, drop the folder that holds them.")
            )
        else:
            listing = dropped_listing(path.resolve())
            self._list(listing)
            self._dropped.append(listing)
            self._choose(listing)
            self._remember_dropped()

    def _list(self, listing: Listing) -> None:
        """In place of any with its key."""
        self._listings = list({x.key: x for x in (*self._listings, listing)}.values())


def _with_key(key: str, keys: list[str]) -> list[str]:
    return keys if key in keys else [*keys, key]


def _facts(design: Design) -> str:
    ages = say("ages {age} and up", age=design.ages) if design.ages else ""
    length = say("about {count} minute", "about {count} minutes", count=design.minutes)
    return joined(" · ", [players_told(design.players), ages, length if design.minutes else ""])
