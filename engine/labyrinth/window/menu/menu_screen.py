"""The first screen: pick a theme from its picture, seat the players, and play."""

import time
from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

from labyrinth.art.colors import WHITE
from labyrinth.assets.names import is_file_name
from labyrinth.client.local import take_in_game
from labyrinth.host.save_folder import latest_unfinished
from labyrinth.model.values import Seat
from labyrinth.sentences import joined, say
from labyrinth.theme.design import Design
from labyrinth.window.menu.catalogue import Listing, dropped_listing, listings
from labyrinth.window.menu.setup import Setup
from labyrinth.window.menu.setup_panel import SetupPanel
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.puzzle import new_puzzle
from labyrinth.window.screens.saved import SavedScreen, resume
from labyrinth.window.screens.settings import SettingsScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.palette import WARNING
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button, button_row, page_count, pager

_COLUMNS, _ROWS = 4, 4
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
        self._picture_pixels = 0
        self._dropped: list[Listing] = []
        self._seats: Sequence[Seat] = ()
        self.panel: SetupPanel | None = None
        last = [listing for listing in self._listings if listing.key == shell.settings["theme"]]
        self._choose((last or self._listings)[0])

    def _choose(self, listing: Listing) -> None:
        self._chosen, self._page = listing, self._listings.index(listing) // _EACH_PAGE
        listing.error = ""  # its author may have mended it
        self._seats = self.panel.setup.seats if self.panel else self._seats
        self.panel = None
        self._offer(listing.load(_PATIENCE))

    def _offer(self, design: Design | None) -> None:
        if design:
            key, settings = self._chosen.key, self.shell.settings
            self.panel = SetupPanel(self.shell, Setup(key, design, settings, self._seats))
            self.look = design.look

    @property
    def opening(self) -> bool:
        """Whether the chosen theme is still loading."""
        return self.panel is None and not self._chosen.error

    def _on_page(self) -> list[Listing]:
        return self._listings[self._page * _EACH_PAGE :][:_EACH_PAGE]

    @property
    def first_focus(self) -> Hashable:
        return ("theme", self._chosen.key)

    @property
    def moving(self) -> bool:
        return self.opening or bool(self._dropped or self._unpictured())

    def _unpictured(self) -> list[Listing]:
        return [x for x in self._on_page() if x.needs_picture(self._picture_pixels)]

    def tick(self, seconds: float) -> None:
        """Pictures come a few at a time, after the menu is up."""
        deadline = time.monotonic() + _DRAWING_TIME
        for listing in self._unpictured() if self._picture_pixels else ():
            if time.monotonic() < deadline:
                listing.draw(self._picture_pixels)
                if not listing.job:
                    self.shell.repaint()
        if self.opening:
            self._offer(self._chosen.load())
            if not self.opening:
                self.shell.repaint()
        self._remember_dropped()

    def _remember_dropped(self) -> None:
        """Those that prove to be themes, and lie outside the theme folder."""
        settings = self.shell.settings
        for listing in [x for x in self._dropped if x.load() or x.error]:
            self._dropped.remove(listing)
            if listing.design and listing.key == str(listing.path):
                added = dict.fromkeys([*settings["added_themes"], listing.key])
                settings.change(added_themes=list(added))

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        whole = Rect.around(area.centre, min(area.width - 28, 1280), min(area.height - 20, 760))
        canvas.shield(whole)
        header, body = whole.cut_top(44, 10)
        side, gallery = body.cut_right(max(400, body.width * 0.37), 14)
        self._paint_gallery(canvas, gallery)
        self._paint_side(canvas, side)
        self._paint_header(canvas, header)

    def _paint_header(self, canvas: Canvas, header: Rect) -> None:
        shell, unfinished = self.shell, self._unfinished
        row, title = header.cut_right(560)
        canvas.text("Labyrinth", title, 36, canvas.colors.accent, bold=True)
        buttons = [
            Button(
                "continue",
                say("Continue"),
                partial(resume, shell, unfinished) if unfinished else None,
                say("Go on with your last game."),
                True,
            ),
            Button(
                "saved",
                say("Saved games"),
                lambda: shell.open(SavedScreen(shell)),
                say("Continue or replay any game."),
            ),
            Button(
                "puzzles",
                say("Puzzles"),
                lambda: shell.show(new_puzzle(shell)),
                say("Reach a target in the fewest turns."),
            ),
            Button(
                "settings",
                say("Settings"),
                lambda: shell.open(SettingsScreen(shell)),
                say("Sound, animation and full screen."),
            ),
            Button(
                "quit",
                say("Quit"),
                partial(setattr, shell, "wants_to_quit", True),
                say("Close the window."),
            ),
        ]
        button_row(canvas, row.inset(0, 4), buttons)

    def _paint_gallery(self, canvas: Canvas, room: Rect) -> None:
        pages = page_count(len(self._listings), _EACH_PAGE)
        if pages > 1:
            footer, room = room.cut_bottom(32, 6)
            pager(canvas, "themes", footer, self._page, pages, partial(setattr, self, "_page"))
        boxes = room.grid(_COLUMNS, _ROWS, 8)
        for listing, box in zip(self._on_page(), boxes, strict=False):
            self._paint_listing(canvas, box, listing)
        if len(self._on_page()) < _EACH_PAGE:
            box = boxes[len(self._on_page())]
            canvas.panel(box, "", 10, canvas.colors.edge, 1.5)
            words = Rect.around(box.centre, box.width - 24, 56)
            canvas.paragraph(
                say("Drop a theme or a folder of photos here"),
                words,
                13,
                canvas.colors.faint,
                align="centre",
            )

    def _paint_listing(self, canvas: Canvas, box: Rect, listing: Listing) -> None:
        colors, design = canvas.colors, listing.design
        tip = listing.error or (design.description if design else "") or listing.name
        pointed = canvas.hotspot(("theme", listing.key), box, partial(self._choose, listing), tip)
        chosen = listing is self._chosen
        fill = (
            colors.well if listing.error else colors.button if pointed or chosen else colors.panel
        )
        canvas.panel(box, fill, 10, colors.accent if chosen else "", 3)
        name, art = box.inset(7).cut_bottom(22, 3)
        art = Rect.around(art.centre, min(art.width, art.height))
        self._picture_pixels = canvas.px(art.width)
        if listing.error:
            canvas.picture("⚠️", art.centre, art.width / 2, 0.5)
        elif listing.picture and design:
            canvas.stretch(listing.picture, art)
            if icon := design.look.icon or next(
                (item.picture for item in design.items.values()), ""
            ):
                badge = Rect.around(art.at(0.88, 0.86), art.width * 0.38)
                canvas.panel(badge, WHITE, badge.width / 2, design.look.frame, 2)
                canvas.picture(icon, badge.centre, badge.width * 0.76)
        else:
            canvas.panel(art, colors.well, 4)
        canvas.text(
            listing.name, name, 15, colors.faint if listing.error else "", bold=True, align="centre"
        )

    def _paint_side(self, canvas: Canvas, side: Rect) -> None:
        canvas.panel(side, canvas.colors.panel, 12)
        title, room = side.inset(14, 12).cut_top(30, 2)
        play, room = room.cut_bottom(46, 8)
        count, title = title.cut_right(100)
        canvas.text(self._chosen.name, title, 24, bold=True)
        if self.opening:
            waiting = say("Getting its pictures ready. That is slow only the first time.")
            canvas.paragraph(waiting, room, 14, canvas.colors.faint)
        elif self.panel is None:
            canvas.paragraph(
                joined("\n", [say("This theme cannot be played."), self._chosen.error]),
                room,
                14,
                WARNING,
            )
        else:
            design = self.panel.setup.design
            canvas.text(_players(design.players), count, 13, canvas.colors.faint, align="right")
            about, room = room.cut_top(55, 6)
            canvas.paragraph(design.description, about, 14, canvas.colors.faint)
            self.panel.paint(canvas, room)
            play = self.panel.paint_length(canvas, play)
        button(
            canvas,
            play,
            Button(
                "play",
                say("Play"),
                self._play if self.panel else None,
                say("Start a new game."),
                True,
            ),
            20,
        )

    def _play(self) -> None:
        assert self.panel is not None
        self.shell.show(join(self.shell, self.panel.setup.start(), GameScreen))

    def key(self, name: str) -> bool:
        panel = self.panel
        if panel is None or panel.naming is None:
            return False
        if name == "backspace":
            panel.setup.rename(panel.naming, panel.setup.seats[panel.naming].name[:-1])
        elif name in ("enter", "escape", "tab", "shift+tab", "up", "down"):
            panel.naming = None
            return name in ("enter", "escape")
        return name != "f11"

    def typed(self, text: str) -> None:
        if (panel := self.panel) and panel.naming is not None:
            panel.setup.rename(panel.naming, (panel.setup.seats[panel.naming].name + text).lstrip())

    def wheel(self, clicks: int) -> None:
        self._page = (self._page - clicks) % page_count(len(self._listings), _EACH_PAGE)

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            self.shell.show(join(self.shell, take_in_game(path), GameScreen))
        elif is_file_name(path.name) and not path.is_dir():
            self.shell.tell(
                say("To make a game of your pictures, drop the folder that holds them.")
            )
        else:
            listing = dropped_listing(path.resolve())
            self._listings = [*(x for x in self._listings if x.key != listing.key), listing]
            self._dropped.append(listing)
            self._choose(listing)
            self._remember_dropped()


def _players(allowed: range) -> str:
    if len(allowed) == 1:
        return say("{count} player", "{count} players", count=allowed[0])
    if allowed.step > 1:
        return say("{counts} players", counts=joined("/", map(str, allowed)))
    return say("{fewest} to {most} players", fewest=allowed[0], most=allowed[-1])
