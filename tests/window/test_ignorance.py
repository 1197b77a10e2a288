import ast

from helpers import ROOT

OF_THE_BOARD = {"marks", "board", "pawns", "entries", "holes", "barriers", "args"}


def test_the_window_reads_the_board_and_the_choices_from_the_scene_alone():
    read = [
        f"{file.name}: {ast.unparse(node)}"
        for folder in ("play", "screens")
        for file in (ROOT / "engine/labyrinth/window" / folder).glob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) in OF_THE_BOARD
    ]
    assert read == []
