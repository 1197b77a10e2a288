"""The real board, and beside it the part of the game that is being changed."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path

from labyrinth.art.palette import WARNING
from labyrinth.bots.registry import FIRST_RIVAL, stored_bot
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.local import start_game
from labyrinth.editing import copies
from labyrinth.editing.project import UNREADABLE, Project
from labyrinth.errors import LabyrinthError
from labyrinth.model.values import Seat
from labyrinth.sentences import say
from labyrinth.theme.design import Design
from labyrinth.theme.finding import known_themes
from labyrinth.window.editor.bench import Bench, Tab, failing_plainly
from labyrinth.window.editor.board_tab import BoardTab
from labyrinth.window.editor.look_tab import LookTab
from labyrinth.window.editor.notices import paint_fault, paint_import, paint_invitation
from labyrinth.window.editor.rules_tab import RulesTab
from labyrinth.window.editor.share_tab import ShareTab
from labyrinth.window.editor.things_tab import ThingsTab
from labyrinth.window.editor.try_tab import TryTab
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.preview import Sheet
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, button_row

_TABS = {
    "things": (say("Things"), say("What there is to find, and the pawns."), ("items", "pawns")),
    "look": (say("Look"), say("Walls, floor, colours and cards."), ("look",)),
    "board": (say("Board"), say("Its size and shape, holes and homes."), ("board", "players")),
    "rules": (say("Rules"), say("Mix in rules, and set their options."), ("rules",)),
    "try": (say("Try"), say("Play it, or let bots test it."), ()),
    "share": (say("Share"), say("Send it, print it, copy it or delete it."), ()),
}
"""Each one's label, its tip, and the sections of the file whose faults it shows."""


class EditorScreen(Screen):
    def __init__(self, shell: Services, game: Project | copies.Fresh) -> None:
        super().__init__(shell)
        project = game if isinstance(game, Project) else game.project
        self._fresh = None if isinstance(game, Project) else game
        self.project, self._tab = project, "things"
        self.bench = bench = Bench(shell, project, self._changed)
        self.things = ThingsTab(bench)
        self._makers: dict[str, Callable[[], Tab]] = {
            "look": partial(LookTab, bench),
            "board": partial(BoardTab, bench),
            "rules": partial(RulesTab, bench),
            "try": partial(TryTab, bench, self._play),
            "share": partial(ShareTab, bench, lambda copy: shell.show(EditorScreen(shell, copy))),
        }
        self._tabs: dict[str, Tab] = {"things": self.things}
        self._sheet: Sheet | None = None
        self._dropped: list[Path] = []
        self._changed()

    def _changed(self) -> None:
        design = self.project.design
        if design and not (self._sheet and self._sheet.design is design):
            self._sheet, self.look = Sheet(design), design.look
            self.things.pawn_cells = self._sheet.pawn_cells
        self.shell.repaint()

    @property
    def tab(self) -> Tab:
        if self._tab not in self._tabs:
            self._tabs[self._tab] = self._makers[self._tab]()
        return self._tabs[self._tab]

    def _open(self, tab: str) -> None:
        self.bench.fields.finish()
        self._tab = tab

    @property
    def first_focus(self) -> Hashable:
        return ("tab", self._tab)

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        whole = Rect.around(area.centre, min(area.width - 16, 1500), min(area.height - 16, 900))
        side, left = whole.cut_right(max(480, min(580, whole.width * 0.44)), 8)
        header, board = left.cut_top(46, 6)
        self._paint_header(canvas, header)
        if self._sheet:
            legend, board = board.cut_bottom(48, 6)
            painter = self._sheet.paint_board(canvas, board)
            self.tab.on_the_board(painter, self._sheet.cells)
            self._sheet.paint_legend(canvas, legend)
        paint_fault(canvas, board, self.bench)
        if self.bench.imports:
            paint_import(canvas, board, self.bench)
        elif self.things.replacing and self.tab is self.things:
            choose = partial(self.bench.choose_pictures, self.things.add_photographs)
            spec = Button("choose", say("Choose pictures"), choose, primary=True, sign="picture")
            paint_invitation(canvas, board, spec)
        canvas.panel(side, canvas.colors.panel, 12)
        row, room = side.inset(12, 6).cut_top(ROW, 12)
        self._paint_tabs(canvas, row)
        if self.project.root is None and self._tab != "share":
            canvas.paragraph(UNREADABLE, room.inset(10), 16, WARNING)
        else:
            self.tab.paint(canvas, room.cut_bottom(6)[1])

    def paint_motion(self, canvas: Canvas) -> None:
        self.things.paint_dragged(canvas)

    def _paint_header(self, canvas: Canvas, header: Rect) -> None:
        project, history = self.project, self.project.document
        canvas.panel(header, canvas.colors.panel, 12)
        done, row = header.inset(6).cut_left(112, 8)
        tip = say("Go to the menu. Every change has been saved.")
        button(canvas, done, Button("done", say("Done"), self._leave, tip, sign="tick"))
        steps, field = row.cut_right(92, 8)
        name = project.design.name if project.design else project.path.parent.name
        tip = say("Click to change the game’s name.")
        self.bench.fields.paint(canvas, "title", field, name, self._rename, tip, longest=60)
        undo, redo = (partial(self.bench.step, step) for step in (project.undo, project.redo))
        buttons = [
            Button(
                "undo", "", undo if history.can_undo else None, say("Undo (Ctrl+Z)"), sign="undo"
            ),
            Button(
                "redo", "", redo if history.can_redo else None, say("Redo (Ctrl+Y)"), sign="redo"
            ),
        ]
        button_row(canvas, steps, buttons)

    def _paint_tabs(self, canvas: Canvas, row: Rect) -> None:
        buttons = [
            Button(("tab", tab), label, partial(self._open, tab), tip, tab == self._tab)
            for tab, (label, tip, _) in _TABS.items()
        ]
        button_row(canvas, row, buttons, 14, 4)
        for spot, (*_, sections) in zip(
            canvas.hotspots[-len(_TABS) :], _TABS.values(), strict=True
        ):
            if any(map(self.project.faults_about, sections)):
                canvas.panel(
                    Rect.around(spot.rect.at(1, 0), 13).moved(-4, 3), "#e0413a", 7, WARNING
                )

    def _rename(self, name: str) -> None:
        if name:
            self.bench.amend(lambda change: change.text.put(("name",), name), "title")

    def _play(self, design: Design, players: int) -> None:
        shell, fresh = self.shell, self._fresh
        seats = [Seat(), *[Seat(bot=stored_bot(FIRST_RIVAL))] * (players - 1)]
        with failing_plainly():
            game = join(shell, start_game(design, seats, None, 0), GameScreen)
        self._fresh = None  # it must still be there to come back to
        shell.show(game)
        self._fresh = fresh
        shell.next_home = lambda _: self  # with its undo, and what the bots have found

    def _leave(self) -> None:
        """The menu is read only once an untouched game has gone, and then shows this one."""
        self.bench.fields.finish()
        key = copies.menu_key(self.project)
        self.removed()
        if any(theme.key == key for theme in known_themes()):
            self.shell.settings.change(theme=key, rules={})
        self.shell.home()

    def tick(self, seconds: float) -> None:
        if self._dropped:  # several files come one by one
            paths, self._dropped = self._dropped, []
            self._open("things")
            self.bench.bring_in(paths, self.things.add_photographs)
            self.shell.repaint()
        self.bench.tick(seconds)
        self.tab.tick()

    def dropped(self, path: Path) -> None:
        self._dropped.append(path)

    def key(self, name: str) -> bool:
        if self.bench.fields.key(name):
            return True
        steps = {"ctrl+z": self.project.undo} | dict.fromkeys(
            ("ctrl+y", "ctrl+shift+z"), self.project.redo
        )
        if name in steps:
            self.bench.step(steps[name])
        return name in steps or self.tab.key(name)

    def typed(self, text: str) -> None:
        self.bench.fields.typed(text)

    def skip(self) -> None:
        self.bench.fields.finish()

    def wheel(self, clicks: int) -> None:
        self.tab.wheel(clicks)

    def let_go(self) -> None:
        self.tab.let_go()

    def hidden(self) -> None:
        with suppress(LabyrinthError):  # what hides it may be the report of that very error
            self.bench.fields.finish()

    def removed(self) -> None:
        self.hidden()
        self.bench.close()
        if fresh := self._fresh:
            self._fresh = None
            fresh.discard_if_untouched()
