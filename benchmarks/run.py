"""Every measured figure: `uv run --group peers benchmarks/run.py [PART]...`."""

import os
import sys
from importlib import import_module

PARTS = (
    "solver",
    "engine",
    "peers",
    "bots",
    "expert",
    "variants",
    "review",
    "window",
    "idle",
    "download",
    "pictures",
    "photographs",
    "editor",
    "server",
    "updates",
    "lists",
    "lobby",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"there is no part called {unknown.pop()}; choose from {', '.join(PARTS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # start-up is timed as users have it
    for part in sys.argv[1:] or PARTS:
        import_module(f"measure_{part}").main()
