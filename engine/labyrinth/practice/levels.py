"""A level of the journey: how it is read, and how its par is proved."""

from dataclasses import dataclass, replace

from labyrinth.errors import SetupError
from labyrinth.game.moment import Match, Moment
from labyrinth.hooks.spec import has_hook
from labyrinth.maze.notation import SPARE, Cell, Place, column_letter
from labyrinth.practice.challenge import challenge, moving_only
from labyrinth.practice.fewest import Search, Unprovable
from labyrinth.theme.board_map import HOLE, LOOSE, MapError, parse_map
from labyrinth.theme.board_plan import read_plan
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import Node, Problems

EXTRA_TURNS = 2
"""Beyond its par, each at the cost of a star."""
MOST_CELLS = 12
"""A side."""


@dataclass(frozen=True, eq=False)
class Level:
    id: str
    """What its stars are kept under."""
    par: int
    match: Match
    written: Node

    def start(self) -> Moment:
        try:
            return self.match.start()
        except SetupError as error:
            why = f"the theme's rules cannot be played on this map: {error}"
            raise Problems().fatal(self.written.nearest("map").key, why) from None

    def prove(self, problems: Problems) -> None:
        spot = self.written.nearest("par").spot
        try:
            found = Search(self.start()).shortest(self.par)
        except Unprovable as error:
            problems.add(spot, f"the par cannot be proved: {error}")
            return
        if found is None:
            problems.add(spot, f"the par is {self.par}, but it cannot be solved in so few turns")
        elif found[0] < self.par:
            line = ", ".join(map(str, found[1]))
            problems.add(spot, f"the par is {self.par}, but it can be solved in {found[0]}: {line}")


def read_level(id_: str, node: Node, design: Design, item: str, problems: Problems) -> Level | None:
    """From a node that fits the schema. None if it has a fault, which is added to `problems`."""
    data, before = node.data(), len(problems)
    if not (rows := _rows(node.nearest("map"), problems)):
        return None
    drawn = {Cell(r, c): sides for r, row in enumerate(rows) for c, sides in enumerate(row)}
    cells = {key: Cell.parse(data[key]) for key in ("pawn", "rival", "target") if key in data}
    for key, cell in cells.items():
        if cell not in drawn:
            problems.add(
                node.nearest(key).spot, f"{cell} is off the map, which ends at {max(drawn)}"
            )
        elif drawn[cell] == HOLE:
            problems.add(node.nearest(key).spot, f"{cell} is a hole, with no tile")
        elif key != "target" and cell == cells["target"]:
            problems.add(node.nearest(key).spot, f"the {key} starts on the target")
    if len(problems) > before:
        return None
    plan = read_plan(_board(node, rows, design), problems)
    own_turn = any(has_hook(choice.rule, "turn") for choice in moving_only(design).rules)
    if not (own_turn or len(problems) > before or ("spare" in data and plan.chassis.entries)):
        problems.add(
            node.key,
            "this level is played by pushing, so it needs a `spare` and a line that slides",
        )
    if len(problems) > before:
        return None
    tiles: dict[Place, str] = {cell: sides for cell, sides in drawn.items() if sides != HOLE}
    tiles |= {SPARE: data["spare"]} if "spare" in data else {}
    *pawns, target = cells.values()
    par, design = data["par"], replace(design, plan=plan)
    match = challenge(design, tiles, tuple(pawns), target, item, par, par + EXTRA_TURNS)
    return Level(id_, par, match, node)


def _rows(drawing: Node, problems: Problems) -> list[list[str]]:
    try:
        rows = parse_map(drawing.value)
        if max(len(rows), len(rows[0])) > MOST_CELLS:
            raise MapError(f"a level's map has at most {MOST_CELLS} cells a side")
        for number, row in enumerate(rows):
            if open_ := [word for word in row if word != HOLE and not word.isalpha()]:
                why = f"a level leaves nothing to chance, so draw a tile for each `{open_[0]}`"
                raise MapError(why, number)
        return rows
    except MapError as error:
        spot = drawing.key
        if error.line is not None:
            spot = spot._replace(line=spot.line + error.line + 1, column=spot.column + 2)
        problems.add(spot, str(error))
        return []


def _board(level: Node, rows: list[list[str]], design: Design) -> Node:
    """As a theme would write it. What is in no sliding line is fixed, unless no line slides."""

    def made(value: object, key: str = "map") -> Node:
        near = level.nearest(key)
        return near.holding([made(v, key) for v in value] if isinstance(value, list) else value)

    chassis, spared = design.plan.chassis, "spare" in level.data()
    every_second: list[int | str] = [*range(2, len(rows) + 1, 2)]
    if chassis.shape != "round":
        every_second = [*range(2, len(rows), 2), *map(column_letter, range(1, len(rows[0]) - 1, 2))]
    slides = level.get("slides") or made(every_second if spared or chassis.shape == "round" else [])
    lines = {str(line).lower() for line in slides.data()}
    drawing = "\n".join(
        " ".join(
            LOOSE if word != HOLE and (not lines or {str(r), column_letter(c)} & lines) else word
            for c, word in enumerate(row)
        )
        for r, row in enumerate(rows, 1)
    )
    board = {
        "map": made(drawing),
        "slides": slides,
        "spares": made("one" if spared else "none", "spare"),
        "shape": made(chassis.shape),
        "wraps": made(list(chassis.wraps)),
        # Nobody starts at home, so none is drawn.
        "homes": level.holding([level.nearest("target"), level.nearest("pawn")]),
    }
    return level.holding(board)
