"""Picking a picture: an emoji found by its name, one of ours, one of the theme's, or a file."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import PurePosixPath

from labyrinth.assets.names import is_file_name
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import PAPER
from labyrinth.editing.emoji_search import emoji_name, find_emoji
from labyrinth.sentences import say
from labyrinth.theme.design import name_from
from labyrinth.theme.look import Pawn
from labyrinth.window.editor.bench import Bench
from labyrinth.window.editor.controls import choice
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.text_box import TextBox
from labyrinth.window.ui.widgets import ROW, Button, button, close_button, page_count, pager, sheet

_COLUMNS, _ROWS = 10, 4
_EACH_PAGE = _COLUMNS * _ROWS
_TO_START_WITH = "🐶🐱🐰🦊🐻🐼🐸🐵🦄🐢🐙🦋🐝🦖🐳🍎🍓🍕🍦🎂🌈🌻🌙⭐🚀🚂🚒🚜⛵🏰⚽🎸🎈🎁👑💎🔑🤖👻🎃"
Pick = Callable[[str, str], object]
"""It is given a name for the picture, and the picture."""


class PicturePicker(Screen):
    overlay = True

    def __init__(
        self,
        bench: Bench,
        title: str,
        pick: Pick,
        offered: Sequence[str] = (),
        *,
        as_pawn: Pawn | None = None,
        several: bool = False,
        emoji: bool = True,
        advice: str = "",
    ) -> None:
        """With `several` it stays open after a pick, and has no files."""
        super().__init__(bench.shell)
        self._bench, self._title, self._pick = bench, title, pick
        self._offered = list(dict.fromkeys([*offered, *(_TO_START_WITH if emoji else "")]))
        self._emoji, self._advice = emoji, advice
        self._pawn, self._several = as_pawn, several
        self._search, self._page = TextBox(self.shell, longest=40), 0
        self._found = "", self._offered

    @property
    def first_focus(self) -> Hashable:
        return ("picture", next(iter(self._pictures()), ""))

    def _pictures(self) -> list[str]:
        if (text := self._search.text.strip()) != self._found[0]:
            found = find_emoji(text, 3 * _EACH_PAGE) if text else self._offered
            self._found, self._page = (text, found), 0
        return self._found[1]

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 740, 460, self._title).cut_bottom(ROW, 10)
        if self._advice:
            words, room = room.cut_top(ROW, 10)
            canvas.text(self._advice, words, 15, canvas.colors.faint)
        if self._emoji:
            field, room = room.cut_top(ROW, 10)
            hint = say("Type a word to find an emoji")
            self._search.paint(canvas, "search", field, hint, hint)
        pictures = self._pictures()
        if not pictures:
            canvas.text(say("No emoji has that name."), room, 16, align="centre")
        shown = pictures[self._page * _EACH_PAGE :]
        for picture, box in zip(shown, room.grid(_COLUMNS, _ROWS, 5), strict=False):
            press = partial(self._choose, picture)
            inside = choice(canvas, ("picture", picture), box, press, emoji_name(picture))
            self._paint_picture(canvas, inside, picture)
        pages = page_count(len(pictures), _EACH_PAGE)
        pager(canvas, "page", footer, self._page, pages, partial(setattr, self, "_page"))
        if not self._several:
            file = Button("file", say("From a file…"), self._from_a_file, sign="picture")
            button(canvas, footer.cut_left(190)[0], file)
        close_button(canvas, footer, self.close, say("Close this page (Esc)."))

    def _paint_picture(self, canvas: Canvas, box: Rect, picture: str) -> None:
        if pawn := self._pawn:
            dressed = Pawn(pawn.name, picture, pawn.color, pawn.shape)
            canvas.pawn(dressed, box.centre, box.width)
        else:
            canvas.panel(box, PAPER, 6)
            canvas.picture(picture, box.centre, box.width - (0 if is_file_name(picture) else 4))

    def _choose(self, picture: str) -> None:
        name = emoji_name(picture) or name_from(PurePosixPath(picture).stem)
        if not self._several:
            self.close()
        self._pick(name, picture)
        if self._several:
            self._search.key("ctrl+a")  # so that the next word replaces this one
            self.shell.tell(say("{name} has been added.", name=name))

    def _from_a_file(self) -> None:
        self.close()
        self._bench.choose_pictures(lambda pictures: self._pick(*pictures.arrived[0]))

    def key(self, name: str) -> bool:
        if not self._emoji:
            return super().key(name)
        focus = self.shell.focused
        if name == "enter" and focus in (None, "search") and self._search.text and self._pictures():
            self._choose(self._pictures()[0])
            return True
        walks = name in ("left", "right") and focus not in (None, "search")
        return (not walks and self._search.key(name)) or super().key(name)

    def typed(self, text: str) -> None:
        if self._emoji:
            self._search.typed(text)

    def wheel(self, clicks: int) -> None:
        self._page = (self._page - clicks) % page_count(len(self._pictures()), _EACH_PAGE)
