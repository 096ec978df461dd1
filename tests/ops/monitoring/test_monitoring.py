import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from adapters.channel import Undeliverable
from adapters.store.db import health
from bots.wiring.web import open_web
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.llm.prices import Usage
from ops.monitoring.telemetry import collector_of
from tests.support.commands import small_desk
from tests.support.demo import write
from tests.support.dispatching import ScriptedChannel, message
from tests.support.running import running
from tests.support.waiting import until


@asynccontextmanager
async def monitored(folder):
    async with running(folder) as desk, open_web(desk.engine, [desk.channel], []) as runner:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        async with ClientSession(f"http://127.0.0.1:{runner.addresses[0][1]}") as http:
            yield desk, http


async def scrape(http):
    families = text_string_to_metric_families(await (await http.get("/metrics")).text())
    return {(s.name.removeprefix("frontdesk_"), *s.labels.values()): s.value for f in families for s in f.samples}


async def readiness(http, status):
    async def answer():
        response = await http.get("/readyz")
        return response.status == status and await response.json()

    return await until(answer)


async def test_metrics_count_what_happened_and_name_no_customer(tmp_path, on_each_database):
    async with monitored(small_desk(tmp_path)) as (desk, http):
        desk.dispatcher.attach(channel := ScriptedChannel())
        channel.faults["1"].append(Undeliverable("blocked"))
        channel.gate.clear()
        await desk.say("When does the bakery open?", "zanzibar")
        await desk.say("", "zanzibar", command="human")
        await desk.store.spending.add(system_clock().date(), "m", "route", Usage(tokens_in=11, tokens_out=7), 0.5)
        await desk.store.inbox.accept([message("Waiting", channel="away")])
        await desk.dispatcher.accept([message("hello")])

        async def reply_waits():
            return (await scrape(http))["queue_depth", "outbox"] == 1

        await until(reply_waits)
        channel.gate.set()
        await desk.dispatcher.until_idle()
        await desk.store.database.write(lambda _: None)
        figures = await scrape(http)
    expected = {
        ("turns_total", "terminal", "answered"): 1,
        ("turns_total", "terminal", "handoff"): 1,
        ("turns_total", "terminal", "error"): 0,
        ("turn_seconds_count", "terminal"): 2,
        ("deliveries_total", "terminal", "sent"): 2,
        ("deliveries_total", "test", "failed"): 1,
        ("queue_depth", "inbox"): 1,
        ("queue_depth", "outbox"): 0,
        ("open_tickets", "waiting"): 1,
        ("model_tokens_total", "in", "m"): 11,
        ("model_cost_total", "m"): 0.5,
    }
    assert {key: figures[key] for key in expected} == expected
    assert sum(count for key, count in figures.items() if key[0] == "routings_total") == 1
    assert figures["queue_oldest_seconds", "inbox"] > 0 < figures["process_resident_memory_bytes",]
    assert "zanzibar" not in str(figures)


async def test_a_token_closes_the_metrics(tmp_path):
    async with monitored(write(small_desk(tmp_path), {".env": "FRONTDESK_METRICS_TOKEN=right"})) as (_, http):
        answers = [await http.get("/metrics", headers={"Authorization": f"Bearer {t}"}) for t in ("right", "wröng")]
        assert [answer.status for answer in answers] == [200, 401]
        assert (await http.get("/readyz")).status == 200


async def test_it_is_not_ready_while_the_file_is_locked_or_read_only(tmp_path, monkeypatch):
    monkeypatch.setattr(health, "SECONDS", 0.2)
    async with monitored(small_desk(tmp_path)) as (desk, http):
        with closing(sqlite3.connect(tmp_path / "data" / "frontdesk.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "has not answered" in (await readiness(http, 503))["reason"]
        assert await readiness(http, 200) == {"status": "ok"}
        await desk.store.database.write(lambda s: s.connection().exec_driver_sql("PRAGMA query_only=ON").close())
        assert "can't be written" in await health.find_database_problem(desk.store.database, system_clock())
        assert not await desk.store.job_runs.latest("health check")


async def test_it_is_alive_but_not_ready_while_postgres_is_down(tmp_path, postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", postgres.new_database())
    async with monitored(small_desk(tmp_path)) as (_, http):
        await asyncio.to_thread(postgres.stop)
        try:
            assert (await readiness(http, 503))["reason"] == "the database can't be read: OperationalError"
            assert (await http.get("/healthz")).status == 200
            assert (await scrape(http))["database_up",] == 0
        finally:
            await asyncio.to_thread(postgres.start)
        await readiness(http, 200)


@asynccontextmanager
async def collector(answering):
    """Gives its address, and each request's headers and body."""
    received = []

    async def collect(request):
        received.append((request.headers, await request.read()))
        await answering.wait()
        return web.Response(content_type="application/x-protobuf")

    application = web.Application()
    application.add_routes([web.post("/v1/traces", collect)])
    async with TestServer(application) as server:
        yield str(server.make_url("")), received
        answering.set()


async def test_spans_reach_a_collector_with_the_service_id_and_none_of_the_customers_words(tmp_path, monkeypatch):
    monkeypatch.setattr("ops.monitoring.spans._LAST_SECONDS", 30)
    (answering := asyncio.Event()).set()
    async with collector(answering) as (url, received):
        env = f"OTEL_EXPORTER_OTLP_ENDPOINT={url}\nOTEL_EXPORTER_OTLP_HEADERS=x-key=hush\nOTEL_SERVICE_NAME=bakery\n"
        async with running(write(small_desk(tmp_path), {".env": env})) as desk:
            trace = (await desk.say("I am Zanzibar, 13812345678. When does the bakery open?")).trace
    headers, body = received[0][0], b"".join(body for _, body in received)
    batches = ExportTraceServiceRequest.FromString(body).resource_spans
    exported = [span for batch in batches for span in batch.scope_spans[0].spans]
    spans = {span.name: {a.key: a.value.string_value for a in span.attributes} for span in exported}
    assert spans.keys() == {step.name for step in trace.steps}
    assert {span["frontdesk.trace_id"] for span in spans.values()} == {trace.trace_id}
    assert spans["route"]["frontdesk.tier"]
    assert {a.key: a.value.string_value for a in batches[0].resource.attributes}["service.name"] == "bakery"
    assert headers["x-key"] == "hush"
    assert not [word for word in (b"anzibar", b"13812345678", b"hush", b"_hash") if word in body]
    assert "Zanzibar" in str(trace.steps), "the stored trace is whole"


async def test_turns_and_the_stop_go_on_while_the_collector_hangs(tmp_path):
    async with collector(asyncio.Event()) as (url, received):
        env = f"OTEL_EXPORTER_OTLP_ENDPOINT={url}\nOTEL_BSP_SCHEDULE_DELAY=10\nOTEL_EXPORTER_OTLP_TIMEOUT=9000\n"
        async with running(write(small_desk(tmp_path), {".env": env})) as desk:

            async def is_stuck():
                await desk.say("hello")
                return received

            await until(is_stuck)
            assert (await desk.say("hello", "bo")).outcome == "answered"
        assert len(received) == 1


async def test_disabling_the_sdk_stops_the_export_but_not_the_stored_trace(tmp_path, monkeypatch):
    on = {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://127.0.0.1:4318/v1/traces"}
    assert collector_of(on)
    assert not collector_of(on | {"OTEL_TRACES_EXPORTER": "none"})
    assert not collector_of(on | {"OTEL_SDK_DISABLED": "true"})
    with pytest.raises(ConfigError, match="http/protobuf"):
        collector_of(on | {"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"})
    monkeypatch.setenv("OTEL_SDK_DISABLED", "true")
    async with running(small_desk(tmp_path)) as desk:
        assert (await desk.say("hello")).steps("understand")


async def test_each_turn_is_logged_once_with_its_id(tmp_path, caplog):
    caplog.set_level("INFO", "bots.wiring.web")
    async with monitored(small_desk(tmp_path)) as (desk, _):
        trace = (await desk.say("hello")).trace
    (record,) = (record for record in caplog.records if record.name == "bots.wiring.web")
    assert trace.trace_id in record.getMessage()
    assert record.facts == {"channel": "terminal", "outcome": "answered", "intent": trace.intent, "ms": trace.ms}
