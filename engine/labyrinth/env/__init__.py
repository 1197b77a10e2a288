"""Any theme as a PettingZoo environment. The names in `__all__` are public."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError("labyrinth.env needs PettingZoo; install Labyrinth with its extra `env`")

from labyrinth.env.environment import LabyrinthEnv, make_env
from labyrinth.env.parallel import LabyrinthParallelEnv, make_parallel_env

__all__ = ["LabyrinthEnv", "LabyrinthParallelEnv", "make_env", "make_parallel_env"]
