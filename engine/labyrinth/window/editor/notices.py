"""What is laid over the editor's board: a fault, a note, or the pictures that are coming in."""

from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.editor.bench import Bench
from labyrinth.window.editor.controls import progress_bar
from labyrinth.window.ui.widgets import ROW, Button, button

_COLUMNS, _ROWS = 6, 4


def paint_fault(canvas: Canvas, room: Rect, bench: Bench) -> None:
    if not (faults := bench.project.faults):
        return
    fault = next((fault for fault in faults if not fault.is_note), faults[0])
    lines = min(5, len(canvas.lines(fault.text, room.width - 44, 14)))
    box = room.inset(8).cut_bottom(46 + lines * canvas.line_height(14))[0]
    colors = (canvas.colors.well, canvas.colors.accent) if fault.is_note else ("#3a1210", WARNING)
    canvas.panel(box, colors[0], 10, colors[1], 2, 0.96)
    heading, words = box.inset(14, 10).cut_top(22, 2)
    title = say("It can be played, but") if fault.is_note else say("It cannot be played like this")
    canvas.text(title, heading, 16, colors[1], bold=True)
    canvas.paragraph(fault.text, words, 14)


def paint_import(canvas: Canvas, room: Rect, bench: Bench) -> None:
    pictures = bench.imports[0]
    box = Rect.around(room.centre, min(room.width - 20, 520), 420)
    canvas.panel(box, canvas.colors.panel, 12, canvas.colors.edge)
    heading, room = box.inset(16, 12).cut_top(ROW, 6)
    place, heading = heading.cut_right(120, 8)
    done, total = pictures.done, len(pictures.files)
    canvas.text(
        say("Adding pictures: {done} of {total}", done=done, total=total), heading, 17, bold=True
    )
    button(canvas, place, Button("cancel", say("Cancel"), partial(bench.stop, pictures.job)))
    row, room = room.cut_top(14, 8)
    progress_bar(canvas, row, done, total)
    arrived, each = pictures.arrived[:], _COLUMNS * _ROWS
    latest = arrived[max(0, len(arrived) - 1) // each * each :]
    for (_, file), box in zip(latest, room.grid(_COLUMNS, _ROWS, 6), strict=False):
        canvas.picture(file, box.centre, min(box.width, box.height))


def paint_invitation(canvas: Canvas, room: Rect, choose: Button) -> None:
    box = Rect.around(room.centre, min(room.width - 20, 420), 170)
    canvas.panel(box, canvas.colors.panel, 12, canvas.colors.accent, 2)
    row, words = box.inset(20).cut_bottom(ROW + 6, 10)
    text = say("Drop your photographs on this window, or the folder that holds them.")
    canvas.paragraph(text, words, 18, align="centre")
    button(canvas, Rect.around(row.centre, 240, row.height), choose)
