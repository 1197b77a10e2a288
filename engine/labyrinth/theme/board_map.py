"""The drawing of a board under `board.map`."""

from labyrinth.maze.notation import MAX_SIDE, MIN_SIDE
from labyrinth.maze.tile import parse_sides

LOOSE, RANDOM_JUNCTION, HOLE = ".", "?", "_"

_SIGNS = (LOOSE, RANDOM_JUNCTION, HOLE)
_BOXES = {
    character: sides
    for sides, characters in {
        "NS": "│┃║|",
        "EW": "─━═-",
        "ES": "┌┏╔╭",
        "SW": "┐┓╗╮",
        "NE": "└┗╚╰",
        "NW": "┘┛╝╯",
        "NES": "├┣╠",
        "NSW": "┤┫╣",
        "ESW": "┬┳╦",
        "NEW": "┴┻╩",
        "NESW": "┼╋╬+",
        "N": "╵╹",
        "E": "╶╺",
        "S": "╷╻",
        "W": "╴╸",
    }.items()
    for character in characters
}
BOX_OF = {sides: character for character, sides in reversed(_BOXES.items())}


class MapError(ValueError):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def parse_tile(word: str) -> str:
    """A tile's sides, from their letters or the box character that looks like it."""
    return _BOXES.get(word) or parse_sides(word)


def row_words(line: str) -> list[str]:
    """The cells of a row. Only tiles written in letters need spaces around them."""
    words: list[str] = []
    for word in line.split():
        words += [word] if any(map(str.isalpha, word)) else word
    return words


def parse_map(text: str, grows: bool = False) -> list[list[str]]:
    """Rows of `.`, `?`, `_` and fixed tiles' sides. An error's `line` counts from 0."""
    lines = [(n, row_words(line)) for n, line in enumerate(text.split("\n")) if line.strip()]
    width = len(lines[0][1]) if lines else 0
    least = 1 if grows else MIN_SIDE
    if not (least <= len(lines) <= MAX_SIDE and least <= width <= MAX_SIDE):
        hint = "; write `map: |` with one row on each line below it" if len(lines) <= 1 else ""
        size = f"{len(lines)} by {width}"
        raise MapError(f"the map is {size}; the limit is {least} to {MAX_SIDE} cells a side{hint}")
    rows = []
    for number, words in lines:
        if len(words) != width:
            raise MapError(f"this row has {len(words)} cells, but the first has {width}", number)
        try:
            rows.append([w if w in _SIGNS else parse_tile(w) for w in words])
        except ValueError as error:
            raise MapError(f"{error}; a loose cell is `.`, and a hole `_`", number) from None
    return rows
