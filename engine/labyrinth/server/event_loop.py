"""Running a server. On Windows, asyncio's own loop copes badly with a phone that hangs up."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Coroutine
from typing import Any

if sys.platform == "win32":
    _NETNAME_DELETED, _NOT_CONNECTED = 64, 10057

    def _is_a_hang_up(error: object) -> bool:
        gone = isinstance(error, OSError) and error.winerror in (_NETNAME_DELETED, _NOT_CONNECTED)
        return gone or isinstance(error, ConnectionError)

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
                except OSError as error:
                    if not _is_a_hang_up(error) or listener.fileno() < 0:
                        raise
                else:
                    accepted = _Accepted(fileno=connection.detach())
                    accepted.setblocking(False)
                    return accepted, address

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not _is_a_hang_up(context.get("exception")):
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
