import logging
import random
from asyncio import CancelledError, current_task, sleep
from collections.abc import Awaitable, Callable
from itertools import count

log = logging.getLogger(__name__)

_FIRST_SECONDS = 0.5
_LONGEST_SECONDS = 30


def backoff(failures: int) -> float:
    """Seconds to wait after so many failures in a row, with jitter so that those who failed together spread out."""
    return min(_FIRST_SECONDS * 2.0 ** min(failures - 1, 16), _LONGEST_SECONDS) * random.uniform(0.5, 1)


async def insist(what: object, work: Callable[[], Awaitable[None]]) -> None:
    """Tries until it works, as it will once a full disk has room or the database is back."""
    for failures in count(1):
        try:
            await work()
        except Exception as error:
            if (task := current_task()) and task.cancelling():  # it failed while clearing up, which hid the cancel
                raise CancelledError from error
            log.error("%s failed, and will be tried again: %s", what, error, exc_info=failures == 1)
            await sleep(backoff(failures))
        else:
            return
