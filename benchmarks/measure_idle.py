"""A window that waits for a person, measured from outside, so that any commit's can be."""

import os
import subprocess
import sys
import tempfile
import time

import psutil

from report import heading, row

SETTLING, SECONDS = 10, 30


def main() -> None:
    command = [sys.executable, "-m", "labyrinth", "play", "treasures", "--players", "human,easy"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env=os.environ | {"LABYRINTH_HOME": home}) as window,
    ):
        try:
            time.sleep(SETTLING)
            process = psutil.Process(window.pid)
            before = sum(process.cpu_times()[:2])
            time.sleep(SECONDS)
            spent = sum(process.cpu_times()[:2]) - before
            assert window.poll() is None, "the window has closed"
        finally:
            window.terminate()
    heading("An idle window", "Measured")
    row("Waiting for a person, over half a minute", f"{spent / SECONDS:.2%} of a core")
