"""The map of the journey: the worlds in a list, and the chosen one's trail of levels."""

from collections.abc import Hashable
from datetime import date
from functools import lru_cache, partial

from PIL.Image import Image

from labyrinth.art.covers import cover_image
from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.local import start_daily_puzzle, start_finale, start_level
from labyrinth.colors import BLACK
from labyrinth.language.languages import written_date
from labyrinth.practice.worlds import FaultyWorld, Finale, World, find_stop, known_worlds
from labyrinth.sentences import joined, readers_language, say
from labyrinth.theme.design import Design
from labyrinth.window.menu.trail import next_stop, paint_trail
from labyrinth.window.screens.calendar import CalendarScreen
from labyrinth.window.screens.finale import FinaleScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.progress import Progress, who_button
from labyrinth.window.screens.puzzle import Puzzle, new_puzzle
from labyrinth.window.screens.stars import MOST_STARS, STAR, map_button, streak_sentence
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button_row, page_count, pager

_EACH_PAGE = 10
_LOCK = "🔒"


@lru_cache(maxsize=32)
def _cover(design: Design, size: tuple[int, int]) -> Image:
    items = [item.picture for item in design.items.values()]
    return cover_image(design.cover, design.look, items, design.pawns, size)


class JourneyScreen(Screen):
    def __init__(self, shell: Services, key: str = "") -> None:
        """At that world, or else at the first that is open and unfinished."""
        super().__init__(shell)
        shell.settings.refresh("people")
        self._worlds, self._progress = known_worlds(), Progress(shell.settings)
        self._start_at(key)

    def _start_at(self, key: str) -> None:
        self._person = self._progress.name
        opened = [w for w in self._worlds if isinstance(w, World) and not self._lacking(w)]
        unfinished = [w for w in opened if next_stop(w, self._progress.stars) < len(w.stops)]
        self._choose([*(w for w in self._worlds if w.key == key), *unfinished, opened[-1]][0])

    def _choose(self, world: World | FaultyWorld) -> None:
        self.world, self._page = world, self._worlds.index(world) // _EACH_PAGE
        self.look = world.design.look if isinstance(world, World) else None

    @property
    def _total(self) -> int:
        return sum(self._progress.stars.values()) + self._progress.earlier_stars

    def _lacking(self, world: World) -> int:
        return max(0, world.stars - self._total)

    @property
    def first_focus(self) -> Hashable:
        if isinstance(world := self.world, World) and not self._lacking(world):
            return "stop", min(next_stop(world, self._progress.stars), len(world.stops) - 1)
        return "world", world.key

    def key(self, name: str) -> bool:
        if name == "escape":
            self.shell.home()
        elif name in ("pageup", "pagedown"):
            self.wheel(1 if name == "pageup" else -1)
            self.shell.refocus()
        return name in ("escape", "pageup", "pagedown")

    def wheel(self, clicks: int) -> None:
        at = self._worlds.index(self.world) + (-1 if clicks > 0 else 1)
        self._choose(self._worlds[min(max(at, 0), len(self._worlds) - 1)])

    def _open_the_calendar(self) -> None:
        play = partial(_play_day, self.shell, self.world.key)
        self.shell.open(CalendarScreen(self.shell, play))

    def tick(self, seconds: float) -> None:
        if self._person != self._progress.name:
            self._start_at("")
            self.shell.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        whole = Rect.around(area.centre, min(area.width - 24, 1280), min(area.height - 20, 740))
        canvas.shield(whole)
        header, body = whole.cut_top(40, 10)
        side, main = body.cut_left(244, 12)
        if isinstance(self.world, World):
            self._paint_world(canvas, main, self.world)
        else:
            canvas.panel(main, canvas.colors.panel, 14)
            why = joined("\n", [say("This world cannot be played."), self.world.error])
            canvas.paragraph(why, main.inset(20), 15, WARNING)
        self._paint_list(canvas, side)
        self._paint_header(canvas, header)

    def _paint_header(self, canvas: Canvas, header: Rect) -> None:
        title, rest = header.cut_left(244, 12)
        canvas.text(say("The journey"), title, 27, canvas.colors.accent, bold=True)
        row, rest = rest.cut_right(500, 10)
        stars, streak = rest.cut_left(92, 10)
        canvas.panel(stars, canvas.colors.well, 20)
        canvas.hotspot("stars", stars, tip=say("All the stars that you have won."), focusable=False)
        star, count = stars.inset(6, 0).cut_left(32, 2)
        canvas.picture(STAR, star.centre, 36)
        canvas.text(str(self._total), count, 20, bold=True, align="centre")
        canvas.text(streak_sentence(self._progress), streak, 13, canvas.colors.faint)
        daily, tip = say("Puzzle of the day"), say("The same puzzle for everyone, new each day.")
        buttons = [
            who_button(self.shell),
            Button("calendar", daily, self._open_the_calendar, tip, sign="puzzle"),
            Button("menu", say("Menu"), self.shell.home, say("Go to the menu (Esc)."), sign="home"),
        ]
        button_row(canvas, row.inset(0, 2), buttons)

    def _paint_list(self, canvas: Canvas, room: Rect) -> None:
        if (pages := page_count(len(self._worlds), _EACH_PAGE)) > 1:
            row, room = room.cut_bottom(32, 6)
            pager(canvas, "worlds", row, self._page, pages, partial(setattr, self, "_page"))
        shown = self._worlds[self._page * _EACH_PAGE :]
        for world, box in zip(shown, room.grid(1, _EACH_PAGE, 4), strict=False):
            self._paint_entry(canvas, box, world)

    def _paint_entry(self, canvas: Canvas, box: Rect, world: World | FaultyWorld) -> None:
        colors, chosen = canvas.colors, world is self.world
        tip = world.idea if isinstance(world, World) else say("This world cannot be played.")
        pointed = canvas.hotspot(("world", world.key), box, partial(self._choose, world), tip)
        fill = colors.button if chosen or pointed else colors.panel
        canvas.panel(box, fill, 9, colors.accent if chosen else "", 2.5)
        art, words = box.inset(4).cut_left((box.height - 8) * 1.45, 8)
        name, line = words.cut_top(words.height * 0.55)
        if isinstance(world, FaultyWorld):
            canvas.picture("⚠️", art.centre, art.height * 0.8)
            canvas.text(world.name, words, 14, colors.faint)
            return
        canvas.image(
            _cover(world.design, (canvas.px(art.width), canvas.px(art.height))), art.centre
        )
        won = sum(self._progress.stars.get(stop.id, 0) for stop in world.stops)
        tally = say("{won} of {most}", won=won, most=MOST_STARS * len(world.stops))
        if shut := self._lacking(world):
            canvas.panel(art, BLACK, 3, opacity=0.4)
            canvas.picture(_LOCK, art.centre, art.height * 0.7)
            tally = say("Opens at {stars}", stars=world.stars)
        canvas.text(world.name, name, 15, colors.faint if shut else "", bold=True)
        star, line = line.cut_left(16, 4)
        canvas.picture(STAR, star.centre, 19, 0.45 if shut else 1)
        canvas.text(tally, line, 12.5, colors.faint)

    def _paint_world(self, canvas: Canvas, room: Rect, world: World) -> None:
        banner, room = room.cut_top(min(130, room.height * 0.18), 8)
        canvas.panel(banner, canvas.colors.panel, 14)
        art, words = banner.inset(6).cut_left((banner.height - 12) * 1.6, 14)
        canvas.image(
            _cover(world.design, (canvas.px(art.width), canvas.px(art.height))), art.centre
        )
        name, idea = Rect.around(words.centre, words.width, 78).cut_top(34, 2)
        canvas.text(world.name, name, 26, canvas.colors.accent, bold=True)
        canvas.paragraph(world.idea, idea, 16)
        lacking = self._lacking(world)
        play = None if lacking else partial(_play_stop, self.shell, world.key)
        paint_trail(canvas, room, world, self._progress.stars, play)
        if lacking:
            canvas.panel(room, BLACK, 14, opacity=0.25)
            box = Rect.around(room.centre, 560, 90)
            canvas.panel(box, canvas.colors.panel, 14, canvas.colors.edge)
            lock, words = box.inset(12).cut_left(60, 10)
            canvas.picture(_LOCK, lock.centre, 60)
            text = say(
                "Win {count} more star to open this world.",
                "Win {count} more stars to open this world.",
                count=lacking,
            )
            canvas.text(text, words, 18, bold=True)


# A puzzle's screen holds nothing of a game but its connection, so these go by a world's key.


def _come_back(shell: Services, key: str) -> None:
    shell.show(JourneyScreen(shell, key))


def _play_stop(shell: Services, key: str, number: int) -> None:
    world, stop = find_stop(key, number)
    if isinstance(stop, Finale):
        progress = Progress(shell.settings)
        shell.show(
            join(shell, start_finale(stop, progress.name), partial(FinaleScreen, id_=stop.id))
        )
        shell.next_home = partial(_after_a_finale, key, stop.id, progress.stars.get(stop.id, 0))
        return
    leave = partial(_come_back, shell, key)
    onward = map_button(leave)
    if number + 1 < len(world.levels):
        press, tip = partial(_play_stop, shell, key, number + 1), say("Go on along the path.")
        onward = Button("next", say("Next level"), press, tip, sign="right")
    title = say("{world}, level {number}", world=world.name, number=number + 1)
    connect = partial(start_level, key, number)
    shell.show(
        new_puzzle(shell, Puzzle(stop.id, title, world.idea, stop.par, connect, leave, onward))
    )


def _after_a_finale(key: str, id_: str, had: int, shell: Services) -> Screen:
    """A first win leads on to the next world."""
    first_win = not had and Progress(shell.settings).stars.get(id_)
    return JourneyScreen(shell, "" if first_win else key)


def _play_day(shell: Services, key: str, day: date) -> None:
    leave, connect = partial(_come_back, shell, key), partial(start_daily_puzzle, day)
    title, about = say("Puzzle of the day"), written_date(day, readers_language())
    shell.show(new_puzzle(shell, Puzzle(day, title, about, 0, connect, leave, map_button(leave))))
