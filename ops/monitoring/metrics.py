"""Prometheus metrics. Turns are counted as they happen, and the other figures are read at each scrape."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy.exc import DBAPIError

from adapters.store.db.database import Database
from adapters.store.db.health import SECONDS
from adapters.store.queries.stats import DeliveryCounter, StoreStats, read_stats
from core.base.clock import Clock
from core.base.labels import Outcome, Tier
from core.base.version import __version__
from core.tracing.trace import Trace

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40)
_CRASHED = "crashed"


class Metrics(Collector):
    """Collects the metrics. No label value comes from a customer, so the number of series stays small."""

    def __init__(self, database: Database, deliveries: DeliveryCounter, channels: Iterable[str], clock: Clock) -> None:
        self._database, self._deliveries, self._channels, self._clock = database, deliveries, list(channels), clock
        self._reading: asyncio.Task[StoreStats | None] | None = None
        self._stats: StoreStats | None = None
        self._registry = registry = CollectorRegistry()
        self._turns = Counter("frontdesk_turns", "Turns taken.", ["channel", "outcome"], registry=registry)
        self._seconds = Histogram(
            "frontdesk_turn_seconds", "How long turns took.", ["channel"], buckets=_BUCKETS, registry=registry
        )
        self._routings = Counter("frontdesk_routings", "Texts routed, by deciding tier.", ["tier"], registry=registry)
        Gauge("frontdesk_info", "The release.", ["version"], registry=registry).labels(__version__).set(1)
        ProcessCollector(registry=registry)
        registry.register(self)
        # Create every series at zero, because rate() misses the first event of a new series.
        for channel in self._channels:
            self._seconds.labels(channel)
            for outcome in (*get_args(Outcome), _CRASHED):
                self._turns.labels(channel, outcome)
        for tier in get_args(Tier):
            self._routings.labels(tier)

    def count_turn(self, channel: str, trace: Trace | None) -> None:
        self._turns.labels(channel, trace.outcome if trace else _CRASHED).inc()
        if trace:
            self._seconds.labels(channel).observe(trace.ms / 1000)
            for step in trace.steps:
                if step.name == "route" and "tier" in step.notes:
                    self._routings.labels(step.notes["tier"]).inc()

    async def scrape(self) -> bytes:
        """Returns the metrics as text. Concurrent scrapes share one database read.

        If the database is down or slow, only the figures that this process holds are returned.
        """
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        done, _ = await asyncio.wait([self._reading], timeout=SECONDS)
        self._stats = done.pop().result() if done else None
        return generate_latest(self._registry)

    async def _read(self) -> StoreStats | None:
        try:
            await self._deliveries.catch_up()
            return await read_stats(self._database)
        except DBAPIError:
            return None

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("frontdesk_database_up", "Whether this scrape could read it.", bool(self._stats))
        ended = CounterMetricFamily(
            "frontdesk_deliveries", "How outgoing messages ended.", labels=["channel", "status"]
        )
        expected = {(channel, status): 0 for channel in self._channels for status in ("sent", "failed", "dropped")}
        for labels, count in (expected | self._deliveries.ended).items():
            ended.add_metric(labels, count)
        yield ended
        if self._stats:
            yield from self._waiting(self._stats)
            yield from _spent(self._stats)

    def _waiting(self, stats: StoreStats) -> Iterable[Metric]:
        depth = GaugeMetricFamily("frontdesk_queue_depth", "Messages waiting for a turn or a send.", labels=["queue"])
        age = GaugeMetricFamily("frontdesk_queue_oldest_seconds", "The longest wait among them.", labels=["queue"])
        tickets = GaugeMetricFamily("frontdesk_open_tickets", "Tickets that are not closed.", labels=["status"])
        for name, queue in stats.queues.items():
            depth.add_metric([name], queue.length)
            age.add_metric([name], (self._clock() - queue.oldest).total_seconds() if queue.oldest else 0)
        for status, count in stats.tickets.items():
            tickets.add_metric([status], count)
        return depth, age, tickets


def _spent(stats: StoreStats) -> Iterable[Metric]:
    calls = CounterMetricFamily("frontdesk_model_calls", "Calls that a model answered.", labels=["model"])
    tokens = CounterMetricFamily("frontdesk_model_tokens", "Tokens read and written.", labels=["model", "direction"])
    cost = CounterMetricFamily("frontdesk_model_cost", "In the currency of the desk's prices.", labels=["model"])
    for model, count, read, written, spent in stats.models:
        calls.add_metric([model], count)
        tokens.add_metric([model, "in"], read)
        tokens.add_metric([model, "out"], written)
        cost.add_metric([model], spent)
    return calls, tokens, cost
