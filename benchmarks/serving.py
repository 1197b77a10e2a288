"""A real server on loopback."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil


@contextmanager
def serving(home: str) -> Iterator[tuple[dict[str, str], psutil.Process]]:
    """Its URL and key, and its process."""
    command = [sys.executable, "-m", "labyrinth", "serve", "--json"]
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", "0"],
        stdout=subprocess.PIPE,
        env=os.environ | {"LABYRINTH_HOME": home, "LABYRINTH_URL": ""},
    ) as process:
        assert process.stdout
        try:
            yield json.loads(process.stdout.readline()), psutil.Process(process.pid)
        finally:
            process.terminate()
