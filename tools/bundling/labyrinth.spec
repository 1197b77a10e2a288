# PyInstaller runs this in the Python that it is to bundle, with its classes as globals.
# ruff: noqa: F821
import json
import sys
from importlib.metadata import PathDistribution
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

work = Path(workpath).parent
home = Path(sys.prefix)

# The rest of the standard library goes in, used or not, since a plugin may import any of it.
left_out = [
    *("antigravity", "this", "idlelib", "turtle", "turtledemo", "ensurepip", "venv", "test"),
    *("pydoc_data", "_pyrepl", "curses", "_curses", "_curses_panel", "sqlite3", "_sqlite3"),
    *("dbm", "_dbm", "_gdbm"),
    "readline",  # under the GPL
    *("setuptools", "pkg_resources", "packaging", "PyInstaller"),
    *("pygments", "markdown_it", "mdurl", "cffi", "pycparser"),  # for parts that we never call
    # Tk is the file chooser and the message box of a Linux that has neither zenity nor yad.
    *([] if sys.platform == "linux" else ["tkinter", "_tkinter"]),
]


def module_of(file):
    return ".".join(file.with_suffix("").parts).removesuffix(".__init__")


standard = Path(json.__file__).parent.parent
modules = [module_of(file.relative_to(standard)) for file in standard.rglob("*.py")]
modules = [name for name in modules if name.partition(".")[0] in sys.stdlib_module_names]
modules += filter(find_spec, sys.stdlib_module_names)

# Many of the packages find their modules and files by name, so each goes in as it has been trimmed.
metadata = copy_metadata("labyrinth", recursive=True)
datas = list(metadata)
for folder, _ in metadata:
    for file in PathDistribution(Path(folder)).files:
        if not file.locate().exists() or file.parts[0] in ("bin", "share", Path(folder).name):
            continue
        if file.suffix == ".py" and "templates" not in file.parts:
            modules.append(module_of(file))
        elif not {".so", ".pyd", ".dll", ".dylib"} & set(file.suffixes):
            datas.append((file.locate(), file.parent))

found = Analysis(
    [find_spec("labyrinth.cli.bundled").origin],
    datas=datas,
    hiddenimports=[
        name
        for name in modules
        if name.partition(".")[0] not in left_out and not name.endswith("__main__")
    ],
    excludes=left_out,
)
# The system's libraries stay the system's, since its graphics driver must be able to load them.
binaries = [
    (name, source, kind)
    for name, source, kind in found.binaries
    if (kind == "SYMLINK" or Path(source).is_relative_to(home))
    and not name.startswith(("libstdc++.so", "libgcc_s.so"))
]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="labyrinth",
    console=False,
    icon=str(work / "labyrinth.ico") if sys.platform == "win32" else None,
)
COLLECT(program, binaries, found.datas, name="labyrinth")

held = [Path(source) for _, source, _ in (*found.pure, *binaries, *found.datas) if source]
inside = [file.relative_to(home).as_posix() for file in held if file.is_relative_to(home)]
(work / "held.json").write_text(json.dumps(inside), encoding="utf-8")
