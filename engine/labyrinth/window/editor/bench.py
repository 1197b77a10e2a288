"""What the editor's parts share: the theme, the typing, and the work in the background."""

import logging
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from labyrinth.art.cache import forget_pictures
from labyrinth.art.text import forget_text
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.editing.photographs import Import
from labyrinth.editing.project import Change, Project
from labyrinth.errors import LabyrinthError
from labyrinth.host.jobs import Job
from labyrinth.painting.painter import Painter
from labyrinth.sentences import joined, say
from labyrinth.window import desktop
from labyrinth.window.editor.fields import Fields
from labyrinth.window.ui.screen import Services

T = TypeVar("T")
Edit = Callable[[Change], object]
TakePictures = Callable[[Import], object]


@contextmanager
def failing_plainly() -> Iterator[None]:
    """The shell reports only errors raised on purpose. Any other would close the window."""
    try:
        yield
    except LabyrinthError:
        raise
    except Exception as error:
        logging.getLogger(__name__).debug("The editor's work failed", exc_info=error)
        why = say("That could not be done. Your game is saved, and you can go on changing it.")
        detail = f"({type(error).__name__}: {error})"[:300]
        raise LabyrinthError(joined("\n\n", [why, detail])) from error


class Bench:
    def __init__(self, shell: Services, project: Project, changed: Callable[[], object]) -> None:
        self.shell, self.project, self._changed = shell, project, changed
        self.fields = Fields(shell)
        self.imports: list[Import] = []
        self._jobs: dict[Job[Any], Callable[[Any], object]] = {}
        self._chooser: Job[list[Path]] | None = None
        self._imported = 0

    def change(self, edit: Edit) -> None:
        self.fields.finish()
        self.amend(edit, None)

    def amend(self, edit: Edit, series: Hashable) -> None:
        """While the author goes on typing."""
        self.project.change(edit, series)
        self._changed()

    def step(self, undo_or_redo: Callable[[], object]) -> None:
        self.fields.finish()
        undo_or_redo()
        self._changed()

    def when_done(self, job: Job[T], then: Callable[[T], object]) -> Job[T]:
        self._jobs[job] = then
        return job

    def choose_pictures(self, then: TakePictures) -> None:
        if self._chooser in self._jobs:
            self.shell.tell(say("The file chooser is open already, perhaps behind this window."))
            return
        job = desktop.choose_pictures(say("Choose pictures"))
        self._chooser = self.when_done(job, partial(self.bring_in, then=then))

    def bring_in(self, paths: Sequence[Path], then: TakePictures) -> None:
        if not paths:  # the chooser was cancelled
            return
        self.imports.append(pictures := Import(paths, self.project.path.parent))

        def arrived(_: None) -> None:
            if pictures.arrived:
                then(pictures)
            if files := ", ".join(pictures.left_out):
                self.shell.report(say("What could not be read was left out: {files}", files=files))

        self.when_done(pictures.job, arrived)

    def stop(self, job: Job[Any]) -> None:
        job.cancel()
        self._jobs.pop(job, None)
        self.imports = [pictures for pictures in self.imports if pictures.job is not job]

    def close(self) -> None:
        for job in list(self._jobs):
            self.stop(job)

    def tick(self, seconds: float) -> None:
        self.fields.tick(seconds)
        if self.project.watched.changed_after(seconds):
            forget_pictures()  # they are remembered by their files' names
            forget_text()
            self.step(self.project.follow)
        if (imported := sum(pictures.done for pictures in self.imports)) != self._imported:
            self._imported = imported
            self.shell.repaint()
        for job, then in [(job, then) for job, then in self._jobs.items() if job.done]:
            self.stop(job)
            self.shell.repaint()
            with failing_plainly():
                then(job.result())


class Tab:
    """One of the editor's parts."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.shell, self.project = bench, bench.shell, bench.project

    def paint(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def on_the_board(self, painter: Painter, cells: Mapping[str, Sequence[Point]]) -> None:
        """Called once the real board has been painted, with the outlines of its cells."""

    def tick(self) -> None:
        """Time has passed, while it shows."""

    def key(self, name: str) -> bool:
        return False

    def wheel(self, clicks: int) -> None:
        """The wheel turned."""

    def let_go(self) -> None:
        """A key or the mouse button came up."""
