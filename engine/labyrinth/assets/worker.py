"""The sandbox's process. It turns authors' pictures into plain scaled copies in the cache."""

import faulthandler
import json
import os
import sys
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from labyrinth.assets.checked_pictures import FLAWS, SEALED
from labyrinth.assets.copies import encode
from labyrinth.assets.drawings import Drawing
from labyrinth.assets.fonts import our_fonts
from labyrinth.assets.photographs import read_photograph, shrunk
from labyrinth.assets.rendering import render_svg
from labyrinth.assets.sealing import SVG
from labyrinth.errors import cause_of
from labyrinth.files import write_whole

_GRACE = 2
"""Seconds past its limit after which it ends itself, in case its parent has been killed."""


def _make_copies(
    is_drawing: bool, file: str, folder: str, details: list[int], scaled: dict[str, str]
) -> None:
    """The smallest first, so that a picture which is too heavy at a larger size still has one."""
    entry = Path(folder)
    if is_drawing:
        drawing = Drawing(Path(file), scaled)
        write_whole(entry / SEALED, drawing.text.encode())
        make, flaws = drawing.copy, drawing.flaws
    else:
        make, flaws = partial(shrunk, read_photograph(Path(file), max(details))), []
    for detail in details:
        copy = make(detail)
        write_whole(entry / str(detail), encode(copy))
        if detail == details[0]:
            if copy.image.mode == "RGBA" and copy.image.getbbox() is None:
                why = "all of it is off the page, hidden or" if is_drawing else "all of it is"
                flaws.append(f"it draws nothing: {why} transparent")
            write_whole(entry / FLAWS, json.dumps(flaws).encode())


def _limit(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":
            allowed = (megabytes * 1_000_000, *resource.getrlimit(resource.RLIMIT_DATA))
            most = min(limit for limit in allowed if limit != resource.RLIM_INFINITY)
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def serve(
    requests: Iterator[dict[str, Any]], for_drawings: bool, seconds: float, megabytes: int
) -> Iterator[int | str]:
    """It answers a request twice: with its process's id as it begins, then with any complaint."""
    _limit(megabytes)
    warnings.simplefilter("ignore")
    if for_drawings:
        # The first look through a system's fonts can take seconds, which are no drawing's fault.
        render_svg(f'<svg xmlns="{SVG}" viewBox="0 0 1 1"><text/></svg>', 1, 1, **our_fonts())
    for request in requests:
        yield os.getpid()  # on Windows, a launcher stands between it and its parent
        faulthandler.dump_traceback_later(seconds + _GRACE, exit=True)
        try:
            _make_copies(for_drawings, **request)
            complaint = ""
        except (ValueError, OSError) as error:
            complaint = cause_of(error)
        faulthandler.cancel_dump_traceback_later()
        yield complaint
