"""A small back end that lives in a desk's own files, and runs for as long as the desk does."""

import logging
import secrets
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_log = logging.getLogger(__name__)

_HOST = Path(__file__).with_name("service_host.py")


class Service:
    def __init__(self, file: Path, data: Path, variables: Mapping[str, str]) -> None:
        self._file, self._data, self._variables = file, data, variables
        self._process: subprocess.Popen[bytes] | None = None
        self._address = ""

    def address(self) -> str:
        """Returns the service's URL, starting it if needed. Its socket queues requests until it is ready."""
        if self._process and self._process.poll() is not None:
            _log.warning("%s ended with code %s. Starting it again.", self._file, self._process.returncode)
            self.stop()
        if not self._process:
            self._start()
        return self._address

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:
                process.kill()

    def _start(self) -> None:
        secret = secrets.token_hex(16)
        self._data.mkdir(mode=0o700, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
            self._address = f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}"
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-B",
                    _HOST,
                    self._file.absolute(),
                    self._data.absolute(),
                    str(listener.fileno()),
                ],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=2,  # This keeps a stray `print` out of a command's JSON output.
                env=self._variables,
                pass_fds=[listener.fileno()],
                start_new_session=True,  # The service must survive Ctrl-C while the last turns finish.
            )
        assert self._process.stdin
        with suppress(BrokenPipeError):
            # The secret goes through stdin because other users can list a process's arguments.
            self._process.stdin.write(f"{secret}\n".encode())
