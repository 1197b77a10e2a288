"""Rules: a switch for each installed rule, and its options."""

from functools import partial
from typing import Any, NamedTuple

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import PAPER
from labyrinth.editing import rules
from labyrinth.editing.faults import Fault
from labyrinth.editing.project import at
from labyrinth.hooks.options import rule_title
from labyrinth.presenting.options import Option, options_of_rule
from labyrinth.sentences import joined, say, spoken
from labyrinth.theme.design import Design
from labyrinth.window.editor.bench import Bench, Tab
from labyrinth.window.screens.options import OptionList
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button,
    button_row,
    close_button,
    pager,
    paginated,
    sheet,
    switch,
)

_SHELVES = {
    "extras": (say("Extras"), say("Surprises and twists to mix into your game.")),
    "basics": (say("Basic rules"), say("How a turn goes, what is sought, and who wins.")),
}
_ART = 58


class _Told(NamedTuple):
    title: str
    help: str
    options: list[Option]
    picture: str
    """Of its first piece, if it has any."""


class RulesTab(Tab):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._installed = rules.installed_rules()
        self._extras, self._shelf = rules.extras_among(self._installed), "extras"
        self._first = rules.rules_on(self.project.now)
        """Those that were on at the start, so that no row moves when it is switched."""
        self._told: tuple[Design | None, object, dict[str, _Told]] = None, None, {}
        self._search, self._page, self._pages = "", 0, 1

    def told(self) -> dict[str, _Told]:
        """In the theme's own words."""
        design, now = self.project.design, self.project.now
        if design and not (design is self._told[0] and now is self._told[1]):
            told = {}
            for key, rule in self._installed.items():
                wording, chosen = design.wording_with(rule), at(now, ("rules", key)) or {}
                options = list(options_of_rule(key, rule, chosen, wording.say))
                picture = next((wording.pieces[id_].picture for id_ in rule.pieces), "")
                title, help_ = spoken(rule_title(rule, wording)), spoken(wording.say(rule.help))
                told[key] = _Told(title, help_, options, picture)
            self._told = design, now, told
        return self._told[2]

    def _listed(self) -> list[str]:
        """A search goes through both shelves. Rules with something to show come first."""
        told, wanted = self.told(), self._search.casefold()
        if wanted:
            keys = [k for k in told if wanted in f"{told[k].title} {told[k].help}".casefold()]
        else:
            keys = [k for k in told if (k in self._extras) == (self._shelf == "extras")]
        return sorted(
            keys,
            key=lambda k: (
                wanted not in told[k].title.casefold(),
                not rules.has_pawns_for(self.project.now, self._installed[k]),
                not told[k].picture,
                k not in self._first,
                told[k].title,
            ),
        )

    def paint(self, canvas: Canvas, room: Rect) -> None:
        top, room = room.cut_top(ROW, 8)
        field, shelves = top.cut_right(top.width * 0.4, 8)
        shown = "" if self._search else self._shelf
        buttons = [
            Button(("shelf", shelf), label, partial(self._open, shelf), tip, shelf == shown)
            for shelf, (label, tip) in _SHELVES.items()
        ]
        button_row(canvas, shelves, buttons)
        hint = say("Find a rule")
        self.bench.fields.paint(canvas, "find", field, self._search, self._find, hint, unset=hint)
        turning, room = room.cut_bottom(32, 4)
        told = self.told()
        pages = paginated(self._listed(), lambda k: _height(canvas, told[k], room), room.height)
        self._page, self._pages = min(self._page, len(pages) - 1), len(pages)
        pager(canvas, "rules", turning, self._page, self._pages, partial(setattr, self, "_page"))
        on = rules.rules_on(self.project.now)
        for key, height in pages[self._page]:
            box, room = room.cut_top(height - 5, 5)
            self._paint_rule(canvas, box, key, on=key in on)

    def _open(self, shelf: str) -> None:
        self.bench.fields.finish()
        self._shelf, self._search, self._page = shelf, "", 0

    def _find(self, text: str) -> None:
        self._search, self._page = text, 0

    def _paint_rule(self, canvas: Canvas, box: Rect, key: str, *, on: bool) -> None:
        told, faults = self.told()[key], self.project.faults_about("rules", key)
        canvas.panel(box, canvas.colors.well, 8, WARNING if faults else "", 2)
        if told.picture:
            art, box = box.cut_left(_ART)
            art = Rect.around(art.centre, _ART - 10).moved(4, 0)
            canvas.panel(art, PAPER, 9)
            canvas.picture(told.picture, art.centre, art.width - 6)
        head, words = box.inset(10, 5).cut_top(28, 2)
        flip = partial(self._flip, key, on=not on)
        switch(canvas, ("rule", key), head, told.title, on, flip, told.help)
        if on and told.options:
            place = head.cut_right(96)[0].moved(-58, 0)
            show = partial(self.shell.open, _Options(self, key))
            spec = Button(("options", key), say("Options"), show)
            button(canvas, place.inset(0, 1), spec, 13)
        color = WARNING if faults else canvas.colors.faint
        canvas.paragraph(faults[0].text if faults else told.help, words, 13, color)

    def _flip(self, key: str, *, on: bool) -> None:
        told, others = self.told(), rules.what_follows(self.project.now, key, on=on)
        if others is None:
            why = (
                say("It does not fit this game.") if on else say("This game cannot do without it.")
            )
            self.shell.tell(why)
            return
        edit = partial(rules.switch, key=key, others=others, on=on)
        go, faults = partial(self.bench.change, edit), self.project.would_bring(edit)
        if not (others.add or others.drop or faults):
            go()
            return
        lines = []
        for heading, part in zip(
            (say("This also switches on:"), say("This switches off:")), others, strict=True
        ):
            each = [say("{label}: {names}", label=told[k].title, names=told[k].help) for k in part]
            lines += [joined("\n• ", [heading, *each])] if part else []
        confirm = say("Switch on") if on else say("Switch off"), go
        text, warning = joined("\n\n", lines), _warning(faults[0]) if faults else ""
        self.shell.open(Dialog(self.shell, told[key].title, text, confirm, warning=warning))

    def wheel(self, clicks: int) -> None:
        self._page = (self._page - clicks) % self._pages


def _warning(fault: Fault) -> str:
    if fault.is_note:
        return joined("\n", [say("The game could still be played, but:"), fault.text])
    return joined("\n", [say("You would have to put this right before playing:"), fault.text])


def _height(canvas: Canvas, told: _Told, room: Rect) -> float:
    width = room.width - 20 - (_ART if told.picture else 0)
    return 48 + len(canvas.lines(told.help, width, 13)) * canvas.line_height(13)


class _Options(Screen):
    overlay = True

    def __init__(self, tab: RulesTab, key: str) -> None:
        super().__init__(tab.shell)
        self._tab, self._key, self._list = tab, key, OptionList(self._choose)

    def _choose(self, option: Option, value: Any) -> None:
        edit = partial(rules.set_option, key=self._key, option=option.name, value=value)
        self._tab.bench.change(edit)

    def paint(self, canvas: Canvas) -> None:
        told = self._tab.told()[self._key]
        height = 190 + (ROW + 4) * len(told.options)
        footer, room = sheet(canvas, 620, height, told.title).cut_bottom(ROW, 6)
        words, room = room.cut_top(54, 4)
        faults = self._tab.project.faults_about()
        color = WARNING if faults else canvas.colors.faint
        canvas.paragraph(faults[0].text if faults else told.help, words, 14, color)
        self._list.paint(canvas, room, told.options)
        close_button(canvas, footer, self.close, say("Close this page (Esc)."))
