"""A server of many tables, with no window."""

import asyncio
import contextlib
import gc
import math
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from labyrinth.errors import TableError, cause_of
from labyrinth.server import event_loop
from labyrinth.server.addresses import USUAL_PORT, Listening, listen, urls_of
from labyrinth.server.app import Server
from labyrinth.server.door import Site
from labyrinth.server.keys import server_folder, server_key
from labyrinth.server.lobby import Lobby
from labyrinth.server.table_folder import TableFolder
from labyrinth.server.tables import Tables
from labyrinth.server.thinkers import Thinkers

_TO_STOP = 5
_SWEEP = 60
"""Seconds between looks for idle tables."""


def serve(listening: Listening, ready: Callable[[Site], object]) -> None:
    """Until Ctrl+C or SIGTERM."""
    key = server_key()
    try:
        (path := server_folder() / "tables").mkdir(exist_ok=True)
        lock = FileLock(path.parent / "lock").acquire(timeout=2)
        folder = TableFolder(path)
    except Timeout as error:
        why = "another server is using these tables; give this one its own LABYRINTH_HOME"
        raise TableError(f"{Path(error.lock_file).parent}: {why}") from None
    except OSError as error:
        raise TableError(f"{error.filename}: tables cannot be kept: {cause_of(error)}") from None
    port = USUAL_PORT if listening.port is None else listening.port
    with lock, listen(listening.host, [port]) as listener:
        _tune()
        site = Site(key, urls_of(listening, listener.getsockname()[1]))
        with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
            event_loop.run(_run(site, listener, folder, ready))


def _tune() -> None:
    # A table's slow request then holds the interpreter for less long at a time.
    sys.setswitchinterval(0.001)
    gc.freeze()
    # A full collection stops every table, so it is left to the sweep and not to each growth.
    # An action makes a few thousand objects that are soon freed, and should start no collection.
    gc.set_threshold(10_000, 2, 2**30)
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with contextlib.suppress(ValueError, OSError):  # the usual 1,024 is 500 tables of two
            wanted = 10240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _run(
    site: Site, listener: socket.socket, folder: TableFolder, ready: Callable[[Site], object]
) -> None:
    server, thinkers = Server(site), Thinkers()
    tables, running = Tables(server, folder, thinkers), asyncio.current_task()
    if sys.platform != "win32" and running:
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    async with server.serving(listener, tables, Lobby(server, tables).routes()):
        try:
            ready(site)
            await _sweep(tables)
        finally:
            thinkers.stop()
            # Python would wait for a rule that never returns, and all else is on disk.
            deadline = threading.Timer(_TO_STOP, os._exit, [0])
            deadline.daemon = True
            deadline.start()


async def _sweep(tables: Tables) -> None:
    collected_at = swept_at = -math.inf
    while True:
        if (now := time.monotonic()) - swept_at >= _SWEEP:
            swept_at = now
            tables.unload_idle()
        if now - collected_at >= 10 * _SWEEP:
            collected_at = now
            gc.collect()
        await tables.ring_alarms()
        await asyncio.sleep(min(1, _SWEEP))
