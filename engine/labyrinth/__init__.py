"""Sliding-maze board games. The names in `__all__` here, in `testing` and in `env` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from labyrinth.bots.registry import Bot, make_bot
    from labyrinth.client.program import JoinedTable, TableUpdate, connect
    from labyrinth.errors import (
        IllegalAction,
        InvalidAction,
        LabyrinthError,
        PluginError,
        PositionError,
        SaveError,
        SetupError,
        TableError,
        ThemeError,
    )
    from labyrinth.game.game import Game, load_game, new_game
    from labyrinth.game.seen_turns import SeenTurn
    from labyrinth.game.themes import Theme, load_theme
    from labyrinth.hooks.registry import load_plugin
    from labyrinth.hooks.rule import Rule, hook
    from labyrinth.maze.board import Board
    from labyrinth.maze.notation import Cell, Entry, Place, Push
    from labyrinth.maze.tile import Tile
    from labyrinth.model.action import Action, Verb
    from labyrinth.model.draft import Draft
    from labyrinth.model.random import Random
    from labyrinth.model.state import State
    from labyrinth.model.values import (
        Audience,
        Event,
        Item,
        Links,
        Mark,
        Outcome,
        Pile,
        Score,
        Seat,
        Step,
        Target,
    )
    from labyrinth.model.view import View
    from labyrinth.sentences import explained
    from labyrinth.solver.position import solve

__all__ = [
    "Action", "Audience", "Board", "Bot", "Cell", "Draft", "Entry", "Event", "Game",
    "IllegalAction", "InvalidAction", "Item", "JoinedTable", "LabyrinthError", "Links", "Mark",
    "Outcome", "Pile", "Place", "PluginError", "PositionError", "Push", "Random", "Rule",
    "SaveError", "Score", "Seat", "SeenTurn", "SetupError", "State", "Step", "TableError",
    "TableUpdate", "Target", "Theme", "ThemeError", "Tile", "Verb", "View",
    "connect", "explained", "hook", "load_game", "load_plugin", "load_theme", "make_bot",
    "new_game", "solve",
]  # fmt: skip

# Searched in order on first use, so that `labyrinth --help` imports none of them.
_HOMES = (
    "errors", "maze.notation", "maze.tile", "maze.board", "model.values", "model.action",
    "model.view", "model.random", "model.state", "model.draft", "hooks.rule", "hooks.registry",
    "game.themes", "game.game", "bots.registry", "client.program", "sentences",
)  # fmt: skip

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a misspelt name

    def __getattr__(name: str) -> Any:
        homes = ("solver.position",) if name == "solve" else _HOMES  # it needs none of the others
        for home in homes if name in __all__ else ():
            module = import_module(f"labyrinth.{home}")
            if hasattr(module, name):
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"module 'labyrinth' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
