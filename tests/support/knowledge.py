"""A real library over a desk in a scratch folder."""

from contextlib import asynccontextmanager
from dataclasses import replace

from adapters.store.connection import open_database
from bots.wiring.desk import open_library
from core.desk.desk import read_desk
from tests.support.demo import write


class InProcess:
    """Stands in for the sandbox where its processes are not the point, as they take a second to start."""

    def __init__(self):
        self.calls = 0

    async def run(self, function, *args, seconds):
        self.calls += 1
        return function(*args)


@asynccontextmanager
async def library_of(folder, files=None, *, encoder=None, sandboxed=False):
    """Not synced yet. Its alerts collect in `library.alerts`."""
    write(folder, files or {})
    async with open_database(folder) as database, open_library(read_desk(folder), encoder, database) as library:
        if not sandboxed:
            library.reader = replace(library.reader, sandbox=InProcess())
        library.alerts = []

        async def alert(raised):
            library.alerts.append(raised)

        library.alert = alert
        yield library


def changes(results):
    return {result.source: result.change for result in results}


def texts(library):
    return [passage.text for passage in library.current.passages()]
