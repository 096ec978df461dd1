"""A pool of separate processes for work that may hang or crash: parsing documents and running Python tools.

They protect the desk from accidents, not from hostile code: they run as the same user, with the same files.
"""

import asyncio
import multiprocessing
import os
import resource
import signal
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from pebble import ProcessPool

T = TypeVar("T")


class ProcessSandbox:
    """Runs functions in worker processes, which start on first use."""

    def __init__(self, workers: int = 2, megabytes: int | None = None) -> None:
        """On Linux, a process that asks for more memory than `megabytes` gets a `MemoryError`."""
        self._workers, self._megabytes = workers, megabytes
        self._pool: ProcessPool | None = None

    async def run(self, function: Callable[..., T], *args: object, seconds: float) -> T:
        """Returns or raises what `function` does. It must be importable, and its arguments and result picklable.

        After `seconds` its process is killed and `TimeoutError` is raised; waiting for a free process doesn't count.
        Cancelling kills it too. If the process dies by itself, `ChildProcessError` is raised.
        """
        from pebble import ProcessExpired, ProcessPool

        if self._pool is None:
            # The processes are spawned, because a fork would copy locks that encoder and database threads hold.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(
                self._workers, initializer=_init_worker, initargs=[self._megabytes], context=context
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


def _init_worker(megabytes: int | None) -> None:
    if megabytes and sys.platform == "linux":
        # These libraries reserve memory for a thread on every core, which would count against the limit.
        os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        limit = megabytes * 2**20
        resource.setrlimit(resource.RLIMIT_DATA, (limit if most == resource.RLIM_INFINITY else min(limit, most), most))
    os.dup2(2, 1)  # This keeps a stray `print` out of a command's JSON output.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's own handler can't interrupt C code.
