"""The rule writer's test kit."""

from labyrinth.testing.conformance import check_conformance
from labyrinth.testing.drawn import drawn_game, state_of

__all__ = ["check_conformance", "drawn_game", "state_of"]
