"""What to make a game from: the one that is chosen on the menu, or photographs."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.editing import copies
from labyrinth.sentences import say, spoken
from labyrinth.theme.finding import find_theme
from labyrinth.window.editor.editor_screen import EditorScreen
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, sheet

_EACH = 62


def editor_for(shell: Services, place: Path) -> EditorScreen:
    return EditorScreen(shell, copies.opened(place))


class StartSheet(Screen):
    overlay = True

    def __init__(self, shell: Services, chosen: Path, name: str) -> None:
        super().__init__(shell)
        photos = Button("photos", say("From photographs"), self._from_photos, sign="picture")
        self._ways = [(photos, say("The classic game, with your pictures to find."))]
        try:
            file = find_theme(chosen)
        except LookupError:
            return
        like = Button("like", say("From this game"), partial(self._copy, file), sign="copy")
        told = say("A new game that starts as {game}. Any game on the menu will do.", game=name)
        if copies.can_be_changed(file):
            edit = partial(self._edit, chosen)
            change = Button("change", say("Change this game"), edit, primary=True, sign="pen")
            self._ways.insert(0, (change, say("Go on working on {game}.", game=name)))
        self._ways.append((like, told))

    @property
    def first_focus(self) -> Hashable:
        return self._ways[0][0].key

    def paint(self, canvas: Canvas) -> None:
        room = sheet(canvas, 680, 124 + _EACH * len(self._ways), say("Make a game"))
        footer, room = room.cut_bottom(ROW, 10)
        for (spec, text), row in zip(self._ways, room.grid(1, len(self._ways), 12), strict=True):
            place, words = row.cut_left(230, 14)
            button(canvas, place, spec._replace(tip=text), 15)
            lines = min(2, len(canvas.lines(text, words.width, 15)))
            height = min(row.height, lines * canvas.line_height(15))
            canvas.paragraph(text, Rect.around(words.centre, words.width, height), 15)
        cancel = Button("close", say("Cancel"), self.close, say("Back to the menu (Esc)."))
        button(canvas, footer.cut_right(130)[0], cancel)

    def _edit(self, place: Path) -> None:
        self.shell.show(editor_for(self.shell, place))

    def _copy(self, file: Path) -> None:
        self.shell.show(EditorScreen(self.shell, copies.started_from(file)))

    def _from_photos(self) -> None:
        project = copies.new_game_like(None, spoken(say("Our photos")))
        self.shell.show(editor := EditorScreen(self.shell, copies.Fresh(project)))
        editor.things.replacing = True

    def dropped(self, path: Path) -> None:
        if self.shell.top is self:
            self._from_photos()
        self.shell.top.dropped(path)
