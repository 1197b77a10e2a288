"""Things: the items to find and the pawns, with their names and pictures."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from labyrinth.art.palette import WARNING
from labyrinth.art.pictures import is_photograph
from labyrinth.assets.names import is_file_name
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import PAPER
from labyrinth.editing import things
from labyrinth.editing.photographs import Import, add_photographs
from labyrinth.editing.project import Change
from labyrinth.editing.things import ITEMS, PAWNS, Thing, things_of
from labyrinth.painting.painter import Painter
from labyrinth.sentences import joined, say
from labyrinth.theme.emoji import our_drawings
from labyrinth.theme.look import PLAIN_PAWNS, Pawn
from labyrinth.window.editor.bench import Bench, Tab
from labyrinth.window.editor.controls import Swatches, choice
from labyrinth.window.editor.cropping import Cropper
from labyrinth.window.editor.picture_picker import PicturePicker
from labyrinth.window.ui.widgets import ROW, Button, button, button_row, page_count, pager

_COLUMNS, _GAP, _DETAIL, _LONGEST_NAME = 8, 4, 160, 40
_FEW_EACH = 3
_ON_THE_BOARD = "pawn-on-the-board"


class ThingsTab(Tab):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.replacing = False
        """Whether the next photographs take the place of all that is there."""
        self._section, self._number = ITEMS, 0
        self._page: int | None = None
        """None for that of the chosen item."""
        self._shown_page, self._pages = 0, 1
        self._shown_items: list[Thing] = []
        self.pawn_cells: Sequence[str] = ()
        """Where each pawn stands on the board that is shown."""
        self._cropper = Cropper(lambda crop: self._restyle(crop=crop))
        self._swatches: dict[str, Swatches] = {}

    def _chosen(self) -> Thing | None:
        listed = things_of(self.project, self._section)
        self._number = max(0, min(self._number, len(listed) - 1))
        return listed[self._number] if listed else None

    def _choose(self, section: str, number: int) -> None:
        self.bench.fields.finish()
        self._section, self._number = section, number
        self._page = None if section == ITEMS else self._shown_page

    def paint(self, canvas: Canvas, room: Rect) -> None:
        items, pawns = things_of(self.project, ITEMS), things_of(self.project, PAWNS)
        self._shown_items, self._cropper.is_pointed_at = items, False
        row, room = room.cut_top(ROW, 8)
        self._paint_buttons(canvas, row, items)
        side = (room.width + _GAP) / _COLUMNS - _GAP
        detail, room = room.cut_bottom(max(_DETAIL, min(240, room.height * 0.36)), 10)
        if pawns:
            row, room = room.cut_bottom(side, 2)
            heading, room = room.cut_bottom(22)
            canvas.text(say("Pawns"), heading, 14, canvas.colors.faint)
            for (number, pawn), box in zip(
                enumerate(pawns), row.grid(_COLUMNS, 1, _GAP), strict=False
            ):
                self._paint_thing(canvas, box, PAWNS, number, pawn)
        self._paint_items(canvas, room, items, side)
        if thing := self._chosen():
            self._paint_detail(canvas, detail, thing)

    def on_the_board(self, painter: Painter, cells: Mapping[str, Sequence[Point]]) -> None:
        """A pawn there can be chosen, or be given a picture, as in the list."""
        for number, cell in enumerate(self.pawn_cells[: len(things_of(self.project, PAWNS))]):
            if corners := cells.get(cell):
                box, press = painter.bounds(corners), partial(self._choose, PAWNS, number)
                if painter.canvas.hotspot((_ON_THE_BOARD, number), box, press, focusable=False):
                    painter.canvas.panel(box, "", 7, painter.canvas.colors.accent, 2.5)

    def paint_dragged(self, canvas: Canvas) -> None:
        key, items = canvas.dragged, self._shown_items
        if isinstance(key, tuple) and key[0] == ITEMS and key[1] < len(items) and canvas.pointer:
            _paint_picture(canvas, Rect.around(canvas.pointer, 44), ITEMS, items[key[1]])

    def _paint_buttons(self, canvas: Canvas, row: Rect, items: list[Thing]) -> None:
        files = partial(self.bench.choose_pictures, self.add_photographs)
        tip = say("Choose them, or drop pictures or a folder on this window.")
        buttons = [
            Button("add-photos", say("Photos"), files, tip, sign="plus"),
            Button(
                "add-emoji",
                say("Emoji"),
                self._add_emoji,
                say("Find one by its name."),
                sign="plus",
            ),
        ]
        drawn = [thing.id for thing in items if not is_file_name(thing.picture)]
        if 0 < len(drawn) < len(items):
            remove = partial(self.bench.change, partial(things.remove_items, ids=drawn))
            tip = say("Remove all but your own pictures.")
            buttons.append(Button("only-photos", say("Keep only photos"), remove, tip, sign="bin"))
        button_row(canvas, row, buttons)

    def _paint_items(self, canvas: Canvas, room: Rect, items: list[Thing], side: float) -> None:
        heading, room = room.cut_top(26, 3)
        count = say("{count} thing to find", "{count} things to find", count=len(items))
        design = self.project.design
        is_short = design and len(items) < _FEW_EACH * design.players[-1]
        more = say("More make a longer game.") if is_short else ""
        canvas.text(joined(" · ", [count, more]), heading, 14, canvas.colors.faint)
        rows = max(1, round((room.height + _GAP) / (side + _GAP) - 0.2))
        each = rows * _COLUMNS
        self._pages = page_count(len(items), each)
        page = self._number // each if self._page is None else self._page
        self._shown_page = page = min(page, self._pages - 1)
        turn = partial(setattr, self, "_page")
        pager(canvas, "things", heading.cut_right(160)[0].moved(0, -3), page, self._pages, turn)
        boxes = room.cut_top(min(room.height, rows * (side + _GAP) - _GAP))[0].grid(
            _COLUMNS, rows, _GAP
        )
        for (number, thing), box in zip(list(enumerate(items))[page * each :], boxes, strict=False):
            self._paint_thing(canvas, box, ITEMS, number, thing)

    def _paint_thing(
        self, canvas: Canvas, box: Rect, section: str, number: int, thing: Thing
    ) -> None:
        inside = choice(
            canvas,
            (section, number),
            box,
            partial(self._choose, section, number),
            say("It has no name yet.") if thing.is_unnamed else thing.name,
            chosen=(section, number) == (self._section, self._number),
            faulty=bool(self.project.faults_about(section, thing.id)),
            drop=partial(self._drop, number) if section == ITEMS else None,
        )
        _paint_picture(canvas, inside, section, thing)
        if thing.is_unnamed:
            paint_tag(canvas, "?", box.at(0.82, 0.82), 12, canvas.colors.accent)

    def _paint_detail(self, canvas: Canvas, room: Rect, thing: Thing) -> None:
        section = self._section
        canvas.panel(room, canvas.colors.well, 9)
        art, room = room.inset(8).cut_left(room.width * 0.42, 10)
        crops = is_photograph(thing.picture)
        if crops:
            is_round = things.is_cut_round(self.project, section, thing.id)
            self._cropper.paint(canvas, art, thing.picture, is_round=is_round)
        else:
            _paint_picture(
                canvas, Rect.around(art.centre, min(art.width, art.height)), section, thing
            )
        field, picture, middle, last = room.cut_top(min(room.height, 4 * ROW + 18))[0].grid(1, 4, 5)
        rename, tip = partial(self._rename, section, thing.id), say("Click to change its name.")
        key = ("name", section, self._number)
        self.bench.fields.paint(canvas, key, field, thing.name, rename, tip, longest=_LONGEST_NAME)
        change = partial(self._pick_picture, thing)
        button(canvas, picture, Button("picture", say("Another picture"), change, sign="picture"))
        if faults := self.project.faults_about(section, thing.id):
            canvas.paragraph(faults[0].text, middle, 12, WARNING)
        elif crops:
            self._cropper.paint_zoom(canvas, middle)
        if section == PAWNS:
            colors, tip = [pawn.color for pawn in PLAIN_PAWNS], say("Choose its colour.")
            swatches = self._swatches.setdefault(thing.id, Swatches(colors))
            swatches.paint(
                canvas, "color", last, thing.color, lambda c: self._restyle(color=c), tip
            )
            return
        number, count = self._number, len(things_of(self.project, ITEMS))
        remove = partial(self.bench.change, partial(things.remove_items, ids=[thing.id]))
        earlier, later = (
            partial(self._drop, number, (ITEMS, to)) if 0 <= to < count else None
            for to in (number - 1, number + 1)
        )
        last, words = last.cut_right(3 * 38, 6)
        canvas.text(say("Order in the list"), words, 13, canvas.colors.faint, align="right")
        buttons = [
            Button("earlier", "", earlier, say("Put it earlier in the list."), sign="left"),
            Button("later", "", later, say("Put it later in the list."), sign="right"),
            Button("remove", "", remove if count > 1 else None, say("Remove"), sign="bin"),
        ]
        button_row(canvas, last, buttons, 13, 4)

    def _rename(self, section: str, id_: str, name: str) -> None:
        if name:
            edit = partial(things.restyle, section=section, id_=id_, name=name)
            self.bench.amend(edit, (section, id_))

    def _restyle(self, **wanted: Any) -> None:
        if thing := self._chosen():
            self.bench.change(
                partial(things.restyle, section=self._section, id_=thing.id, **wanted)
            )

    def _drop(self, number: int, on: Hashable) -> None:
        if not isinstance(on, tuple):
            return
        item = things_of(self.project, ITEMS)[number]
        if on[0] == ITEMS:
            self.bench.change(partial(things.move, section=ITEMS, id_=item.id, by=on[1] - number))
            self._choose(ITEMS, on[1])
        elif on[0] in (PAWNS, _ON_THE_BOARD):
            self._choose(PAWNS, on[1])
            self._give_picture(PAWNS, things_of(self.project, PAWNS)[on[1]], "", item.picture)

    def _give_picture(self, section: str, thing: Thing, caption: str, picture: str) -> None:
        restyle = partial(things.restyle, section=section, id_=thing.id, picture=picture)
        is_a_face = section == PAWNS and is_photograph(picture)
        if not is_a_face or things.has_its_own_name(self.project, thing):
            self.bench.change(restyle)
        elif name := self._name_of(picture, caption):
            self.bench.change(partial(restyle, name=name[:_LONGEST_NAME]))
        else:
            self.bench.change(restyle)
            self._ask_for_a_name(thing)

    def _pick_picture(self, thing: Thing) -> None:
        section = self._section
        pick = partial(self._give_picture, section, thing)
        pawn = _pawn(thing) if section == PAWNS else None
        offered = [*things.own_pictures(self.project), *our_drawings("pawns" if pawn else "things")]
        self.shell.open(PicturePicker(self.bench, thing.name, pick, offered, as_pawn=pawn))

    def _name_of(self, photograph: str, caption: str) -> str:
        """Who is in it, if that is known. Only a new one has a `caption` from its author."""
        for item in things_of(self.project, ITEMS):
            if item.picture == photograph:
                return "" if item.is_unnamed else item.name
        return "" if photograph in things.own_pictures(self.project) else caption

    def _ask_for_a_name(self, pawn: Thing) -> None:
        self._choose(PAWNS, [each.id for each in things_of(self.project, PAWNS)].index(pawn.id))
        rename = partial(self._rename, PAWNS, pawn.id)
        self.bench.fields.begin(("name", PAWNS, self._number), pawn.name, rename, _LONGEST_NAME)
        self.shell.tell(say("Who is this? Type a name for the pawn."))

    def _add_emoji(self) -> None:
        def add(name: str, picture: str) -> None:
            self.bench.change(lambda change: things.add_items(change, [(name, picture)]))
            self._choose(ITEMS, len(things_of(self.project, ITEMS)) - 1)

        self.replacing = False
        self.shell.open(PicturePicker(self.bench, say("Add emoji"), add, several=True))

    def add_photographs(self, pictures: Import) -> None:
        def add(change: Change) -> None:
            add_photographs(change, pictures, replacing=self.replacing)

        self.bench.change(add)
        self.replacing = False
        self._choose(ITEMS, len(things_of(self.project, ITEMS)) - len(pictures.arrived))

    def key(self, name: str) -> bool:
        return self.shell.focused == "crop" and self._cropper.key(name)

    def wheel(self, clicks: int) -> None:
        if self._cropper.is_pointed_at:
            self._cropper.wheel(clicks)
        else:
            self._page = (self._shown_page - clicks) % self._pages

    def let_go(self) -> None:
        self._cropper.let_go()


def _pawn(thing: Thing) -> Pawn:
    return Pawn(thing.name, thing.picture, thing.color, thing.shape)


def _paint_picture(canvas: Canvas, box: Rect, section: str, thing: Thing) -> None:
    if section == PAWNS:
        canvas.pawn(_pawn(thing), box.centre, box.width)
    else:
        canvas.panel(box, PAPER, box.width / 5)
        canvas.picture(
            thing.picture, box.centre, box.width * (1 if is_photograph(thing.picture) else 0.9)
        )
