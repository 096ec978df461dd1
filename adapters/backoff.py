"""Exponential backoff, and retrying without a limit."""

import logging
import random
from asyncio import CancelledError, current_task, sleep
from collections.abc import Awaitable, Callable
from itertools import count

log = logging.getLogger(__name__)

_FIRST_SECONDS = 0.5
_LONGEST_SECONDS = 30


def backoff(failures: int) -> float:
    """Returns the seconds to wait after this many failures in a row. Jitter keeps callers from retrying together."""
    return min(_FIRST_SECONDS * 2.0 ** min(failures - 1, 16), _LONGEST_SECONDS) * random.uniform(0.5, 1)


async def retry_forever(what: object, work: Callable[[], Awaitable[None]]) -> None:
    """Retries `work` until it succeeds. This suits faults that pass, such as a full disk or a database outage."""
    for failures in count(1):
        try:
            await work()
        except Exception as error:
            if (task := current_task()) and task.cancelling():  # An error during clean-up hid the cancellation.
                raise CancelledError from error
            log.error("%s failed, and will be tried again: %s", what, error, exc_info=failures == 1)
            await sleep(backoff(failures))
        else:
            return
