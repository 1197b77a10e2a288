"""A position in a YAML or JSON file, with errors that give the line."""

from pathlib import Path
from typing import Any

from labyrinth.errors import PositionError, ThemeError
from labyrinth.solver.position import BadPosition, read_position
from labyrinth.theme.convert import Converter
from labyrinth.theme.nodes import Problems, Source, Spot
from labyrinth.theme.reading import read_yaml
from labyrinth.theme.validation import load_schema


def read_position_file(path: Path) -> dict[str, Any]:
    source, problems = Source(str(path), path), Problems()
    schema = load_schema("position")
    try:
        written = read_yaml(source, problems)
        if written is None or not isinstance(written.value, dict):
            why = "a position is made of the lines board, spare, pawn and target"
            raise problems.fatal(Spot(source, 1, 1), why)
        root = Converter(problems, {}, schema).convert(written, schema, "")
        problems.raise_any()
        assert root is not None
        position: dict[str, Any] = root.data()
        try:
            read_position(position)
        except BadPosition as error:
            raise problems.fatal(root.nearest(*error.path).spot, str(error)) from None
    except ThemeError as error:
        raise PositionError(str(error)) from None
    return position
