"""A month of daily puzzles, with those that are solved."""

from calendar import monthrange
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import ink_on, mix, shade
from labyrinth.language.codes import locale_of
from labyrinth.language.languages import ENGLISH, written_date
from labyrinth.sentences import readers_language, say
from labyrinth.window.screens.progress import Progress, who_button
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, close_button, sheet


def _names(month: date) -> tuple[str, dict[int, str]]:
    """The month's, and those of the weekdays by number, in the order of the reader's week."""
    from babel.dates import format_skeleton  # slow to import, and the menu opens without it

    code = readers_language()
    if not (locale := locale_of("en-gb" if code == ENGLISH else code)):
        return f"{month:%Y-%m}", dict.fromkeys(range(7), "")
    title = format_skeleton("yMMMM", month, locale=locale)
    days = locale.days["stand-alone"]["abbreviated"]
    week = [(locale.first_week_day + number) % 7 for number in range(7)]
    return title[:1].upper() + title[1:], {weekday: days[weekday] for weekday in week}


class CalendarScreen(Screen):
    """It closes before it calls `play`."""

    overlay = True

    def __init__(self, shell: Services, play: Callable[[date], None]) -> None:
        super().__init__(shell)
        shell.settings.refresh("people")
        self._play, self._month = play, date.today().replace(day=1)

    @property
    def first_focus(self) -> Hashable:
        today = date.today()
        return today if today.replace(day=1) == self._month else self._month

    def key(self, name: str) -> bool:
        if name in ("pageup", "pagedown"):
            self._turn(-1 if name == "pageup" else 1)
            return True
        return super().key(name)

    def wheel(self, clicks: int) -> None:
        if clicks:
            self._turn(-clicks)

    def _turn(self, step: int) -> None:
        inside = self._month + timedelta(31 if step > 0 else -1)
        self._month = min(inside, date.today()).replace(day=1)

    def paint(self, canvas: Canvas) -> None:
        month, solved = self._month, Progress(self.shell.settings).days
        title, weekdays = _names(month)
        days = [month + timedelta(n) for n in range(monthrange(month.year, month.month)[1])]
        footer, room = sheet(canvas, 600, 560, say("Puzzle of the day")).cut_bottom(ROW, 14)
        heading, room = room.cut_top(ROW, 8)
        self._paint_heading(canvas, heading, title, later=days[-1] < date.today())
        row, room = room.cut_top(20, 4)
        for name, box in zip(weekdays.values(), row.grid(7, 1, 6), strict=True):
            canvas.text(name, box, 13, canvas.colors.faint, align="centre")
        blank = list(weekdays).index(month.weekday())
        boxes = room.grid(7, -(-(blank + len(days)) // 7), 6)[blank:]
        for day, box in zip(days, boxes, strict=False):
            self._paint_day(canvas, box, day, day in solved)
        who, words = footer.cut_right(120, 10)[1].cut_left(190, 10)
        button(canvas, who, who_button(self.shell))
        count = len(solved.intersection(days))
        tally = say("{count} day solved", "{count} days solved", count=count)
        canvas.text(tally if count else "", words, 14, canvas.colors.faint, align="centre")
        close_button(canvas, footer, self.close, say("Close the calendar (Esc)."))

    def _paint_heading(self, canvas: Canvas, row: Rect, title: str, later: bool) -> None:
        left, row = row.cut_left(48)
        right, row = row.cut_right(48)
        back, on = partial(self._turn, -1), partial(self._turn, 1) if later else None
        button(canvas, left, Button("earlier", "", back, say("The month before."), sign="left"))
        button(canvas, right, Button("later", "", on, say("The month after."), sign="right"))
        canvas.text(title, row, 19, bold=True, align="centre")

    def _paint_day(self, canvas: Canvas, box: Rect, day: date, solved: bool) -> None:
        colors, today = canvas.colors, date.today()
        if day > today:
            fill, ink = mix(colors.panel, colors.well, 0.5), mix(colors.panel, colors.faint, 0.6)
        else:
            written = written_date(day, readers_language())
            tip = say("Play the puzzle of {date}.", date=written)
            if solved:
                tip = say("You have solved the puzzle of {date}.", date=written)
            pointed = canvas.hotspot(day, box, partial(self._pick, day), tip)
            fill = shade(colors.accent if day == today else colors.button, 0.16 if pointed else 0)
            ink = ink_on(fill)
        canvas.panel(box, fill, 8)
        number, below = box.inset(4).cut_top(box.height / 2 - 4)
        canvas.text(str(day.day), number, 17, ink, bold=True, align="centre")
        if solved:
            canvas.picture("⭐", below.centre, 32)
        elif day == today:
            canvas.text(say("Today"), below, 13, ink, bold=True, align="centre")

    def _pick(self, day: date) -> None:
        self.close()
        self._play(day)
