"""Any theme as a PettingZoo environment. The names in `__all__` are public."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError("labyrinth.env needs PettingZoo; install Labyrinth with its extra `env`")

from labyrinth.env.environment import LabyrinthEnv, make_env

__all__ = ["LabyrinthEnv", "make_env"]
