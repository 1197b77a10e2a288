"""Share: a zip, a PDF, the theme's folder, a copy, and the bin."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from labyrinth.art.pictures import is_photograph
from labyrinth.assets.names import FONT_SUFFIXES, FoundFile
from labyrinth.authoring.needed_plugins import needed_plugins
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.editing import copies
from labyrinth.editing.project import Project
from labyrinth.editing.trial import MINUTES
from labyrinth.host.jobs import Job
from labyrinth.sentences import joined, readers_language, say
from labyrinth.theme.design import Design
from labyrinth.theme.named_files import files_of
from labyrinth.window import desktop
from labyrinth.window.editor.bench import Bench, Tab, failing_plainly
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.widgets import ROW, Button, button, stepper

_PAPERS = {"a4": "A4", "letter": say("US Letter")}
_AGES = range(3, 15)
_WHOLE = say("The zip holds each whole photograph, with the parts outside the frame.")


class ShareTab(Tab):
    def __init__(self, bench: Bench, edit: Callable[[Project], object]) -> None:
        super().__init__(bench)
        self._edit, self._paper = edit, "a4"
        self._writing: Job[Path] | None = None

    def paint(self, canvas: Canvas, room: Rect) -> None:
        project, busy = self.project, bool(self._writing and not self._writing.done)
        label, room = room.cut_top(22, 2)
        canvas.text(say("What the menu says of it"), label, 14, canvas.colors.faint)
        field, room = room.cut_top(ROW, 14)
        about, tip = (
            project.design.description if project.design else "",
            say("Click to change it."),
        )
        shown = canvas.shortened(about, field.width - 24, 15)
        self.bench.fields.paint(
            canvas, "about", field, about, self._describe, tip, shown=shown, longest=400
        )

        row, room = room.moved(0, -8).cut_top(ROW, 22)
        if design := project.design:
            self._paint_facts(canvas, row, design)

        def needing(act: Callable[[Design], object]) -> Callable[[], object] | None:
            return partial(self._with_design, act) if project.plays and not busy else None

        folder = partial(desktop.open_folder, project.path.parent)
        rows = [
            (
                Button("send", say("Send"), needing(self._send), primary=True, sign="send"),
                say("Makes a zip. Your friend drops it on their menu."),
            ),
            (
                Button("print", say("Print"), needing(self._print), sign="printer"),
                say("Makes a PDF to cut out and play."),
            ),
            (
                Button("folder", say("Open folder"), folder, sign="folder"),
                say("Shows its files. Changes made there appear here."),
            ),
            (
                Button("duplicate", say("Duplicate"), needing(self._duplicate), sign="copy"),
                say("Makes a copy to go on with."),
            ),
            (
                Button("delete", say("Delete"), self._ask_to_delete, sign="bin"),
                say("Puts it in the bin."),
            ),
        ]
        for spec, text in rows:
            row, room = room.cut_top(40, 12)
            place, words = row.cut_left(170, 12)
            button(canvas, place, spec._replace(tip=text))
            lines = min(2, len(canvas.lines(text, words.width, 14)))
            words = Rect.around(words.centre, words.width, min(44, lines * canvas.line_height(14)))
            canvas.paragraph(text, words, 14, canvas.colors.faint)
            if spec.key == "send" and design and _has_photographs(design):
                row, room = room.moved(0, -4).cut_top(36)
                canvas.paragraph(_WHOLE, row, 13, canvas.colors.accent)
            if spec.key == "print":
                row, room = room.moved(0, -6).cut_top(30, 14)
                choose, tip = partial(setattr, self, "_paper"), say("The size of the paper.")
                place, paper = row.cut_left(170)[0], self._paper
                stepper(canvas, "paper", place, list(_PAPERS), paper, choose, _PAPERS[paper], tip)
        if busy:
            canvas.text(say("Writing the file…"), room.cut_top(ROW)[0], 16, canvas.colors.accent)

    def _paint_facts(self, canvas: Canvas, row: Rect, design: Design) -> None:
        ages = say("ages {age} and up", age=design.ages)
        length = say("about {count} minute", "about {count} minutes", count=design.minutes)
        facts = ("ages", design.ages, ages, _AGES), ("minutes", design.minutes, length, MINUTES)
        for (key, now, shown, values), box in zip(facts, row.grid(2, 1, 8), strict=True):
            choose, tip = partial(self._set, key), say("What the menu says of it")
            stepper(canvas, key, box, sorted({*values, now}), now, choose, shown, tip, ends=True)

    def _set(self, key: str, value: int) -> None:
        self.bench.change(lambda change: change.set((key,), value))

    def _describe(self, text: str) -> None:
        self.bench.amend(lambda change: change.set(("description",), text or None), "about")

    def _with_design(self, act: Callable[[Design], object]) -> None:
        self.bench.fields.finish()
        if self.project.design and self.project.plays:
            with failing_plainly():
                act(self.project.design)

    def _send(self, design: Design) -> None:
        plugins = joined(", ", [plugin.package for plugin in needed_plugins(design)])
        note = say("Your friend also needs these plugins: {plugins}.", plugins=plugins)
        self._write(partial(copies.send, design), note if needed_plugins(design) else "")

    def _print(self, design: Design) -> None:
        self._write(partial(copies.print_out, design, self._paper, readers_language()))

    def _write(self, work: Callable[[], Path], note: str = "") -> None:
        def written(file: Path) -> None:
            text = say("{file} is in {folder}.", file=file.name, folder=str(file.parent))
            show = say("Open folder"), partial(desktop.open_folder, file.parent)
            dialog = Dialog(
                self.shell, say("It is ready"), joined("\n", [text, note]), show, say("Close")
            )
            self.shell.open(dialog)

        self._writing = self.bench.when_done(Job(work), written)

    def _duplicate(self, design: Design) -> None:
        self._edit(copies.duplicate(design))
        self.shell.tell(say("This is now the copy."))

    def _ask_to_delete(self) -> None:
        doomed = copies.all_of(self.project)

        def delete() -> None:
            desktop.to_the_bin(doomed)
            self.shell.home()

        text = say("{file} goes to the bin, where you can still get it back.", file=str(doomed))
        self.shell.open(Dialog(self.shell, say("Delete this game?"), text, (say("Delete"), delete)))


def _has_photographs(design: Design) -> bool:
    files = files_of(design.root, FoundFile)
    return any(is_photograph(file) for file in files if not file.lower().endswith(FONT_SUFFIXES))
