"""Running the examples on a page of a manual, in order."""

import os
import re
import runpy
import shlex
from pathlib import Path

import labyrinth
from helpers import ROOT, write

BLOCK = re.compile(r"(?:<!-- (file|append): (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


def run_examples(text, cli, opened):
    names = {}
    for mode, file, language, code in BLOCK.findall(text):
        if mode:
            write(
                file,
                (Path(file).read_text(encoding="utf-8") + "\n" if mode == "append" else "") + code,
            )
        if language == "yaml" and "extends" in code:
            labyrinth.load_theme(file)
        elif file.startswith("test_"):
            for name, test in runpy.run_path(file).items():
                if name.startswith("test_"):
                    test()
        elif language == "python" and not mode:
            exec(code, names)
        elif language == "sh":
            for words in (
                shlex.split(line.removeprefix("uv run "), comments=True)
                for line in code.splitlines()
            ):
                if words[0] == "labyrinth":
                    status, printed = cli(*words[1:])
                    assert status == 0, printed
                    while opened:
                        opened.pop().removed()
                elif words[0].startswith("tools/"):  # test_setup.py runs these
                    assert os.access(ROOT / words[0], os.X_OK)
        elif language != "mermaid":  # a diagram
            assert mode, f"nothing runs this example:\n{code}"
