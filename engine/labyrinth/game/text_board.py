"""A view as text, for a programmer's terminal."""

from collections.abc import Mapping
from textwrap import wrap

from labyrinth.maze.notation import Cell
from labyrinth.model.view import View, points_of
from labyrinth.theme.board_map import BOX_OF


def board_text(view: View) -> str:
    """Beside its tile, a pawn is its seat's number, several are `+`, and a target is `*`."""
    signs = {target["cell"]: "*" for target in view["targets"]}
    for seat, cell in enumerate(view["pawns"]):
        signs[cell] = "+" if view["pawns"].count(cell) > 1 else str(seat)
    rows, columns = _in_use(view)
    letters = "   ".join(str(Cell(0, column))[0] for column in columns)
    lines = [f"    {letters}"]
    for row in rows:
        drawn = [_tile(view["board"][row][at], signs.get(str(Cell(row, at)))) for at in columns]
        lines.append(f"{row + 1:2} {''.join(drawn)}".rstrip())
    lines += [f"{place}: {BOX_OF[sides]} ({sides})" for place, sides in view["spares"].items()]
    lines += _listed("loose", {item["id"]: item["cell"] for item in view["items"] if item["loose"]})
    traits = view["traits"]
    for name in sorted({name for facts in traits.values() for name in facts}):
        lines += _listed(name, {at: facts[name] for at, facts in traits.items() if name in facts})
    lines += [_seat(view, seat) for seat in range(len(view["names"]))]
    if view["outcome"]:
        return "\n".join([*lines, view["outcome"]["reason"]])
    return "\n".join([*lines, f"turn {view['turn'] + 1}: seat {view['actor']} to {view['step']}"])


def _in_use(view: View) -> tuple[range, range]:
    """The rows and the columns. Of a board that grows, those with a tile, and one more."""
    board = view["board"]
    rows, columns = range(len(board)), range(len(board[0]))
    laid = [(r, c) for r in rows for c in columns if board[r][c]] if view["grows"] else ()
    if not laid:
        return rows, columns
    down, across = zip(*laid, strict=True)
    return (
        rows[max(0, min(down) - 1) : max(down) + 2],
        columns[max(0, min(across) - 1) : max(across) + 2],
    )


def _tile(sides: str, sign: str | None) -> str:
    west, east = ("─" if side in sides else " " for side in "WE")
    return f"{west}{BOX_OF.get(sides, ' ')}{sign or east}{east}"


def _listed(heading: str, facts: Mapping[str, object]) -> list[str]:
    text = f"{heading}: {' '.join(f'{key}={value}' for key, value in facts.items())}"
    return wrap(text, 80, subsequent_indent="  ", break_on_hyphens=False) if facts else []


def _seat(view: View, seat: int) -> str:
    sought = [
        " on ".join(filter(None, (target["item"], target["cell"])))
        for target in view["seeking"][seat]
    ]
    where = f" on {view['pawns'][seat]}" if view["pawns"] else ""
    line = f"{seat} {view['names'][seat]}{where}, score {points_of(view, [seat])}"
    return f"{line}, seeks {' or '.join(sought)}" if sought else line
