"""A pool of separate processes for work that may hang or crash: parsing documents and running Python tools.

They protect the desk from accidents, not from hostile code: they run as the same user, with the same files.
"""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from pebble import ProcessPool

T = TypeVar("T")


class ProcessSandbox:
    """Runs functions in worker processes, which start on first use."""

    def __init__(self, workers: int = 2) -> None:
        self._workers = workers
        self._pool: ProcessPool | None = None

    async def run(self, function: Callable[..., T], *args: object, seconds: float) -> T:
        """Returns or raises what `function` does. It must be importable, and its arguments and result picklable.

        After `seconds` its process is killed and `TimeoutError` is raised; waiting for a free process doesn't count.
        Cancelling kills it too. If the process dies by itself, `ChildProcessError` is raised.
        """
        from pebble import ProcessExpired, ProcessPool

        if self._pool is None:
            # The processes are spawned, because a fork would copy locks that encoder and database threads hold.
            self._pool = ProcessPool(
                self._workers, initializer=_init_worker, context=multiprocessing.get_context("spawn")
            )
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.schedule(function, args, timeout=seconds))
        except ProcessExpired as error:
            raise ChildProcessError(f"its process ended with code {error.exitcode}") from error
        except BrokenProcessPool as error:
            if self._pool is pool:
                await self.close()
            raise ChildProcessError("the sandbox's processes ended") from error

    async def close(self) -> None:
        """Ends the processes and whatever they are running. A later `run` starts new ones."""
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _init_worker() -> None:
    os.dup2(2, 1)  # This keeps a stray `print` out of a command's JSON output.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's own handler can't interrupt C code.
