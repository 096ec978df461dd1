"""A throw-away PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from core.base.ids import new_id


def _binaries():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]

    def _run(self, program, *words):
        user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        command = [_binaries() / program, "-D", self._folder / "data", *words]
        subprocess.run(command, user=user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def create(self):
        if os.geteuid() == 0:
            shutil.chown(self._folder, "postgres")
        self._run("initdb", "--username=desk", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    def new_database(self):
        name, server = f"desk_{new_id()}", f"postgresql://desk@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running_postgres():
    if not _binaries():
        pytest.skip("PostgreSQL's initdb is neither on the path nor under /usr/lib/postgresql")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.create()
        server.start()
        try:
            yield server
        finally:
            server.stop()
