"""Running a server. On Windows, asyncio's own loop copes badly with a phone that hangs up."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Coroutine
from typing import Any

if sys.platform == "win32":

    class _Accepted(socket.socket):
        def shutdown(self, how: int, /) -> None:
            """If this failed, asyncio would print a traceback and never close the socket."""
            with contextlib.suppress(OSError):
                super().shutdown(how)

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._next_caller(listener))

        async def _next_caller(self, listener: socket.socket) -> tuple[socket.socket, Any]:
            """asyncio would stop listening for good if one left before it was answered."""
            while True:
                try:
                    connection, address = await super().accept(listener)
                except OSError:  # Windows has many codes for that
                    if listener.fileno() < 0:
                        raise
                    await asyncio.sleep(0.01)  # in case the fault is one that lasts
                else:
                    accepted = _Accepted(fileno=connection.detach())
                    accepted.setblocking(False)
                    return accepted, address

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A task of asyncio's own waits for each caller too, and would report the same error."""
        if "IocpProactor.accept" not in repr(context.get("future")):
            loop.default_exception_handler(context)

    def _new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

else:
    _new_loop = None


def run(serving: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(serving)
