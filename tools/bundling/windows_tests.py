"""`tools/test --windows`: pytest on Windows' Python, with the arguments given."""

import sys

from bundling import WORK
from bundling.pythons import Python

if __name__ == "__main__":
    python = Python(WORK / "python-for-windows-tests", windows=True)
    python.install("dev")
    sys.exit(python.run("-m", "pytest", *sys.argv[1:]))
