"""What the menu offers to change, from the rules' own schemas, as the theme's `menu` allows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from labyrinth.hooks.options import option_values, rule_title, title_of
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.model.wording import Wording
from labyrinth.theme.design import Design
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.widgets import ROW, labelled, page_count, pager, stepper, switch

SWITCH = "enabled"


class Option(NamedTuple):
    rule: str
    name: str
    label: str
    tip: str
    values: Sequence[Any]
    value: Any
    by_seat: bool


def options_of(base: Design, design: Design) -> Iterator[Option]:
    """`design` is `base` with what has been chosen so far."""
    menu = base.root.data().get("menu", {})
    active = {choice.key: choice.options for choice in design.rules}
    for key in sorted({*active, *(key for key, on in menu.items() if on and "." not in key)}):
        rule = load_rule(find_rule(key))
        pieces = {**rule.pieces, **base.pieces, **design.pieces}
        say = Wording(pieces, design.words).say
        if menu.get(key) and any(count in rule.player_counts for count in base.players):
            title, by_seat = rule_title(rule, pieces), SWITCH in rule.seat_options
            yield Option(key, SWITCH, title, say(rule.help), (False, True), key in active, by_seat)
        for name, schema in rule.schema.items() if key in active else ():
            if (values := option_values(schema)) and menu.get(f"{key}.{name}", True):
                label, tip = (
                    schema.get("title", title_of(name)),
                    schema.get("description", rule.help),
                )
                value, by_seat = active[key][name], name in rule.seat_options
                yield Option(key, name, say(label), say(tip), values, value, by_seat)


class OptionList:
    """Rows of options, on as many pages as they need."""

    def __init__(self, choose: Callable[[Option, Any], object]) -> None:
        self._choose, self._page = choose, 0

    def paint(self, canvas: Canvas, room: Rect, options: Sequence[Option]) -> None:
        each = max(2, int((room.height + 4) / (ROW + 4)))
        each -= len(options) > each
        pages = page_count(len(options), each)
        self._page = min(self._page, pages - 1)
        turn = partial(setattr, self, "_page")
        pager(canvas, "options", room.cut_bottom(32)[0], self._page, pages, turn)
        for option in options[self._page * each :][:each]:
            row, room = room.cut_top(ROW, 4)
            key, choose = (option.rule, option.name), partial(self._choose, option)
            if isinstance(option.value, bool):
                flip = partial(choose, not option.value)
                switch(canvas, key, row, option.label, option.value, flip, option.tip)
            else:
                control, shown = (
                    labelled(canvas, row, option.label, 150),
                    str(option.value).capitalize(),
                )
                stepper(
                    canvas, key, control, option.values, option.value, choose, shown, option.tip
                )
