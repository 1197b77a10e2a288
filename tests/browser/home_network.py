"""A SOCKS proxy that is all the network a browser has: one name, which leads to loopback."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from browser.phone import HOUSE

_BY_NAME = b"\5\1\0\3"
_NO_PASSWORD, _CONNECTED, _REFUSED = b"\5\0", b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError, IndexError):  # the browser has hung up
            self._read(self._read(2)[1])
            self.request.sendall(_NO_PASSWORD)
            name = self._read(self._read(1)[0]) if self._read(4) == _BY_NAME else b""
            if (name.decode(), int.from_bytes(self._read(2))) != (HOUSE, self.server.open_port):
                self.request.sendall(_REFUSED)
                return
            with socket.create_connection(("127.0.0.1", self.server.open_port)) as onward:
                self.request.sendall(_CONNECTED)
                threading.Thread(target=_pour, args=(onward, self.request), daemon=True).start()
                _pour(self.request, onward)

    def _read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def home_network(open_port):
    """Gives the proxy's own port."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Connection) as proxy:
        proxy.open_port, proxy.daemon_threads = open_port, True
        proxy.socket.listen(64)
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
