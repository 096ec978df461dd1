"""Classifies a provider's errors by whether a retry can help."""

import math
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

from core.llm.model import ModelFailed
from core.llm.prices import Usage

_BILLING = ("insufficient_quota", "enforced_spend_limit_reached")


class TransientModelError(ModelFailed):
    """A retry may succeed. `seconds` is the wait that the provider asked for, if any."""

    def __init__(self, why: str, seconds: float | None = None) -> None:
        super().__init__(why)
        self.seconds = seconds


class PermanentModelError(ModelFailed):
    """Every request will fail until someone fixes the key, the bill or the address."""


class BadRequest(ModelFailed):
    """The provider rejected this request, but may accept others."""


class CutOff(ModelFailed):
    """The output reached its cap. `text` is as much of the answer as was written."""

    def __init__(self, why: str, usage: Usage, text: str) -> None:
        super().__init__(why, usage)
        self.text = text


def classify_error(status: int, headers: Mapping[str, str], body: str, now: datetime) -> ModelFailed:
    why = f"HTTP {status}: {' '.join(body.split())[:400]}"
    if status in (401, 402, 404) or status < 400 or any(code in body for code in _BILLING):
        return PermanentModelError(why)
    if status in (408, 429) or status >= 500:
        return TransientModelError(why, _wait(headers, now))
    return BadRequest(why)


def _wait(headers: Mapping[str, str], now: datetime) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) / per_second):
                return max(seconds, 0.0)
    with suppress(KeyError, TypeError, ValueError):
        return max((parsedate_to_datetime(headers["retry-after"]) - now).total_seconds(), 0.0)
    return None
