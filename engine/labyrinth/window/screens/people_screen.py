"""Everyone who has played at this screen, with their records, to rename, merge or remove."""

from collections.abc import Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.screens.naming import ask_for_name, ask_to_merge, ask_to_remove
from labyrinth.window.screens.people import Person, people
from labyrinth.window.screens.person_row import paint_person, pawn_of
from labyrinth.window.screens.tally import game_title
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import (
    ROW,
    TALL,
    Button,
    button_row,
    close_button,
    page_count,
    pager,
    sheet,
)

_PEOPLE_EACH_PAGE, _GAMES_EACH_PAGE = 8, 8


def people_button(shell: Services) -> Button:
    tip = say("See everyone's record, and rename, merge or remove people.")
    return Button(
        "people", say("People"), lambda: shell.open(PeopleScreen(shell)), tip, sign="people"
    )


class PeopleScreen(Screen):
    overlay = True

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        shell.settings.refresh("people")
        self._page = self._games_page = 0
        self._name: str | None = None
        self._merging = False
        """Whether the next person picked is the one to merge the chosen one with."""

    def _listed(self) -> list[Person]:
        """Seats that went by their pawns' names come last."""
        return sorted(people(self.shell.settings), key=lambda p: bool(p.name) and not p.named)

    def _chosen(self, listed: list[Person]) -> Person:
        return next((each for each in listed if each.name == self._name), listed[0])

    @property
    def first_focus(self) -> Hashable:
        return ("person", self._chosen(listed).name) if (listed := self._listed()) else "close"

    def person_renamed(self, old: str, new: str) -> None:
        names = [each.name for each in self._listed()]
        self._show(new)
        self._page = names.index(new) // _PEOPLE_EACH_PAGE if new in names else 0

    def key(self, name: str) -> bool:
        if name == "escape" and self._merging:
            self._merging = False
            return True
        return super().key(name)

    def _show(self, name: str) -> None:
        self._name, self._games_page = name, 0

    def _pick(self, person: Person) -> None:
        chosen, merging, self._merging = self._chosen(self._listed()), self._merging, False
        if merging and person.name != chosen.name:
            # A real name outlasts a pawn's, whichever was picked first.
            swap = not chosen.name or (person.named and not chosen.named)
            gone, kept = (chosen, person) if swap else (person, chosen)
            ask_to_merge(self.shell, gone, kept, say("Are they the same person?"))
        else:
            self._show(person.name)

    def paint(self, canvas: Canvas) -> None:
        listed = self._listed()
        size = (880, 570) if listed else (520, 190)
        footer, room = sheet(canvas, *size, say("People")).cut_bottom(ROW, 14)
        if listed:
            chosen = self._chosen(listed)
            side, room = room.cut_left(250, 20)
            turn, actions = footer.cut_right(120, 30)[1].cut_left(250, 20)
            self._paint_list(canvas, side, turn, listed, chosen)
            self._paint_record(canvas, room, chosen)
            button_row(canvas, actions, self._actions(chosen, len(listed) > 1))
        else:
            nobody = say("Nobody is here yet. Type your name on a seat, and play a game.")
            canvas.paragraph(nobody, room, 15)
        close_button(canvas, footer, self.close, say("Go back (Esc)."))

    def _paint_list(
        self, canvas: Canvas, room: Rect, turn: Rect, listed: list[Person], chosen: Person
    ) -> None:
        pages = page_count(len(listed), _PEOPLE_EACH_PAGE)
        self._page = min(self._page, pages - 1)
        shown = listed[self._page * _PEOPLE_EACH_PAGE :]
        for each, box in zip(shown, room.grid(1, _PEOPLE_EACH_PAGE, 6), strict=False):
            paint_person(canvas, box, each, partial(self._pick, each), each is chosen)
        pager(canvas, "page", turn, self._page, pages, partial(setattr, self, "_page"))

    def _actions(self, person: Person, others: bool) -> list[Button]:
        merge = partial(setattr, self, "_merging", not self._merging) if others else None
        if self._merging:
            return [Button("cancel", say("Cancel"), merge, say("Change nothing."))]
        rename = say("Rename") if person.name else say("Give a name")
        tip = say("Make one person of two, such as after a slip in typing a name.")
        return [
            Button("rename", rename, partial(ask_for_name, self.shell, person), sign="pen"),
            Button("merge", say("Merge"), merge, tip, sign="people"),
            Button("remove", say("Remove"), partial(ask_to_remove, self.shell, person), sign="bin"),
        ]

    def _paint_record(self, canvas: Canvas, room: Rect, person: Person) -> None:
        canvas.panel(room, canvas.colors.well, 10)
        heading, room = room.inset(16, 12).cut_top(TALL + 8, 8)
        art, name = heading.cut_left(heading.height, 8)
        canvas.pawn(pawn_of(person), art.centre, art.height)
        canvas.text(person.label, name, 23, bold=True)
        if self._merging:
            ask = say("In the list, pick the other name that this person has played under.")
            arrow, words = room.moved(0, 40).cut_left(40, 12)
            canvas.sign("left", arrow.cut_top(44)[0].centre, 36)
            canvas.paragraph(ask, words.cut_top(140)[0], 18, canvas.colors.accent, bold=True)
            return
        figures, room = room.cut_top(62, 10)
        _paint_figures(canvas, figures, person)
        self._paint_games(canvas, room, person)

    def _paint_games(self, canvas: Canvas, room: Rect, person: Person) -> None:
        rows = [
            (game_title(g), str(r.played), str(r.won)) for g, r in reversed(person.games.items())
        ]
        if (earlier := person.wins - sum(record.won for record in person.games.values())) > 0:
            rows.append((say("Earlier games"), "–", str(earlier)))
        if not rows:
            words = say("No game has been played to the end yet.")
            canvas.text(words, room.cut_top(60)[0], 15, canvas.colors.faint, align="centre")
            return
        turn, room = room.cut_bottom(32, 4)
        heading, *lines = room.grid(1, _GAMES_EACH_PAGE + 1)
        _paint_line(canvas, heading, (say("Game"), say("Played"), say("Won")), canvas.colors.faint)
        canvas.fill(heading.cut_bottom(1)[0], canvas.colors.edge)
        for row, line in zip(rows[self._games_page * _GAMES_EACH_PAGE :], lines, strict=False):
            _paint_line(canvas, line, row)
        pages = page_count(len(rows), _GAMES_EACH_PAGE)
        pager(canvas, "games", turn, self._games_page, pages, partial(setattr, self, "_games_page"))


def _paint_figures(canvas: Canvas, row: Rect, person: Person) -> None:
    figures = (
        ("🏆", person.wins, say("Wins")),
        ("⭐", person.all_stars, say("Stars")),
        ("🔥", person.streak, say("Streak")),
        ("🏅", person.best_streak, say("Best streak")),
        ("📅", len(person.days), say("Days solved")),
    )
    for (picture, count, label), box in zip(figures, row.grid(len(figures), 1, 6), strict=True):
        canvas.panel(box, canvas.colors.panel, 8)
        words, top = box.inset(4, 5).cut_bottom(18)
        width = min(top.width, 36 + canvas.width_of(str(count), 19, True))
        icon, number = Rect.around(top.centre, width, top.height).cut_left(30, 2)
        canvas.picture(picture, icon.centre, 30)
        canvas.text(str(count), number, 19, bold=True)
        canvas.text(label, words, 13, canvas.colors.faint, align="centre")


def _paint_line(canvas: Canvas, line: Rect, row: tuple[str, str, str], color: str = "") -> None:
    numbers, name = line.inset(6, 0).cut_right(250, 8)
    canvas.text(row[0], name, 15, color)
    for text, box in zip(row[1:], numbers.grid(2, 1, 16), strict=True):
        canvas.text(text, box, 15, color, align="right")
