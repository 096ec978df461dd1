"""The process of a desk's service. It serves a WSGI application on a socket inherited from its parent.

It is run as a script and imports only the standard library, so that it starts quickly.
"""

import hmac
import importlib
import os
import socket
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from socketserver import ThreadingMixIn
from types import ModuleType
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


class _QuietHandler(WSGIRequestHandler):
    timeout = 30

    def log_message(self, *_: object) -> None:
        """Logs nothing, because the path of every request contains the secret."""


def main(file: Path, data: Path, descriptor: int) -> None:
    secret = sys.stdin.readline().strip()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    server = _Server(("127.0.0.1", 0), _QuietHandler, bind_and_activate=False)
    server.socket.close()
    server.socket = socket.socket(fileno=descriptor)
    server.server_name, server.server_port = server.socket.getsockname()
    server.setup_environ()
    server.set_app(_require_secret(secret, _module(file).create_app(data)))
    server.serve_forever(poll_interval=3600)


def _end_with_parent() -> None:
    """Exits when stdin closes, which happens however the parent process ends."""
    sys.stdin.read()
    os._exit(0)


def _module(file: Path) -> ModuleType:
    """Imports the file with its folder as a package, so that `from .rules import ...` works in it."""
    package = sys.modules["desk_service"] = ModuleType("desk_service")
    package.__path__ = [str(file.parent)]
    return importlib.import_module(f"desk_service.{file.stem}")


def _require_secret(secret: str, application: WSGIApplication) -> WSGIApplication:
    """Requires the secret as the first path segment, since any local program or web page can reach a loopback port."""

    def guarded(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if hmac.compare_digest((shift_path_info(request) or "").encode(), secret.encode()):
            return application(request, start)
        start("403 Forbidden", [])
        return []

    return guarded


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
