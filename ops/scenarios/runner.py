"""Runs scenarios through the real store and dispatcher, with a temporary database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete
from sqlmodel import Session, SQLModel

from adapters.dispatch.dispatcher import Dispatcher
from adapters.store.db.sqlite import open_sqlite
from adapters.store.queries.records import StoredRecords
from adapters.store.store import Store
from adapters.store.tables.tools import LinkRow, ProofRow
from adapters.terminal import TerminalChannel
from core.base.ids import TraceId
from core.base.messages import Inbound, Outbound
from core.desk.desk import Desk
from core.handoff.staff_actions import (
    Actor,
    ClaimTicket,
    CloseTicket,
    DecideApproval,
    ReleaseTicket,
    ReopenTicket,
    StaffAction,
)
from core.state.conversation import Conversation
from core.state.ports import ToolServices
from core.state.turn import Services
from core.tracing.trace import Trace
from core.turn.pipeline import take_turn
from core.turn.result import TurnResult
from ops.scenarios.scenario import Scenario, ScenarioTurn
from ops.scenarios.stubs import StubbedRunner

_PAUSE = timedelta(seconds=5)
_STAFF = Actor(id="scenario", name="staff")


class UnplayableTurn(Exception):
    """Raised when a turn cannot be played because the conversation went differently, as when a button is missing."""


@dataclass(frozen=True)
class PlayedTurn:
    trace: Trace
    replies: list[Outbound]

    @property
    def sources(self) -> list[str]:
        return [source for reply in self.replies for source in reply.sources]


async def _without_alerts(
    message: Inbound, conversation: Conversation, desk: Desk, services: Services, trace_id: TraceId
) -> TurnResult:
    """Takes a turn and drops its alerts. Alerts are logged, and one about a simulated fault would mislead."""
    return replace(await take_turn(message, conversation, desk, services, trace_id), alerts=())


class ScenarioRun:
    """One run of a scenario. Its clock advances only between turns."""

    def __init__(self, scenario: Scenario, desk: Desk, services: Services, store: Store) -> None:
        at = scenario.at or services.clock()
        self._now = at.replace(tzinfo=at.tzinfo or desk.settings.timezone).astimezone(UTC)
        self._scenario, self._desk, self._store = scenario, desk, store
        self._runner, self._records = StubbedRunner(services.tool_services.runner), StoredRecords(store)
        tool_services = ToolServices(
            self._runner, store.results, store.ledger, store.identities, services.tool_services.link_secret
        )
        run_services = Services(self._clock, services.models, self._records, tool_services, mode=scenario.mode)
        self._shown: list[Outbound] = []
        self._channel = TerminalChannel(self._clock, self._shown.append, lambda _: None)
        self._dispatcher = Dispatcher(store, lambda: desk, run_services, _without_alerts)
        self._dispatcher.attach(self._channel)

    async def begin(self) -> None:
        user, scenario, identity = self._message().user, self._scenario, self._desk.settings.identity

        def reset(session: Session) -> None:
            for table in reversed(SQLModel.metadata.sorted_tables):
                session.connection().execute(delete(table))
            for age, record in enumerate(scenario.proved):
                until = self._now + timedelta(hours=identity.open_hours, seconds=-age)
                session.add(ProofRow(user_id=user, record=record, until=until))
            if scenario.customer:
                until = self._now + timedelta(days=identity.link_days)
                session.add(LinkRow(user_id=user, customer=scenario.customer, until=until))

        await self._store.database.write(reset)

    async def play(self, move: ScenarioTurn) -> PlayedTurn:
        self._now += max(_PAUSE, timedelta(minutes=move.minutes_later))
        self._runner.add(move.tools)
        message = self._message(move.say or "", move.press and self._button(move.press))
        before = await self._store.conversations.backlog(message.conversation, 1)
        if not move.staff:
            await self._dispatcher.accept([message])
        elif refusal := await self._dispatcher.staff_actions.act(_STAFF, await self._act(move)):
            raise UnplayableTurn(f"staff can't {move.staff}: {refusal.replace('_', ' ')}")
        await self._dispatcher.until_idle()
        traces = await self._store.turns.between(message.conversation, before.version, before.version + 1)
        if not traces:
            raise UnplayableTurn("no turn came of it")
        return PlayedTurn(traces[0], await self._records.replies(traces[0].trace_id))

    async def aclose(self) -> None:
        await self._dispatcher.close(grace_seconds=1)

    def _clock(self) -> datetime:
        return self._now

    def _message(self, text: str = "", press: str | None = None) -> Inbound:
        message = self._channel.inbound("customer", text=text, press=press)
        address = message.address.model_copy(update={"private": not self._scenario.group})
        return message.model_copy(update={"address": address})

    def _button(self, label: str) -> str:
        buttons = [each for reply in reversed(self._shown) for each in (*reply.buttons, reply.more) if each]
        for button in buttons:
            if button.label.casefold() == label.casefold():
                return button.id
        labels = ", ".join(dict.fromkeys(button.label for button in buttons))
        raise UnplayableTurn(f"there is no such button; there are: {labels or 'none'}")

    async def _act(self, move: ScenarioTurn) -> StaffAction:
        if move.staff in ("approve", "reject"):
            for approval in await self._store.tickets.pending_approvals():
                return DecideApproval(do=move.staff, approval=approval.id)
            raise UnplayableTurn("nothing waits for approval")
        if move.staff == "reopen":
            for ticket in await self._store.tickets.closed():
                return ReopenTicket(ticket=ticket.id)
            raise UnplayableTurn("there is no closed ticket")
        for ticket in await self._store.tickets.queue():
            if move.staff == "release":
                return ReleaseTicket(ticket=ticket.id)
            return ClaimTicket(ticket=ticket.id) if move.staff == "claim" else CloseTicket(ticket=ticket.id)
        raise UnplayableTurn("there is no open ticket")


@dataclass(frozen=True)
class ScenarioRunner:
    desk: Desk
    services: Services
    store: Store

    @asynccontextmanager
    async def start_run(self, scenario: Scenario) -> AsyncIterator[ScenarioRun]:
        """Starts a run of the scenario. This empties the database, so only one can run at a time."""
        async with aclosing(ScenarioRun(scenario, self.desk, self.services, self.store)) as run:
            await run.begin()
            yield run


@asynccontextmanager
async def open_scenario_runner(desk: Desk, services: Services) -> AsyncIterator[ScenarioRunner]:
    """Opens a runner with a temporary database. It uses the real models, and the real tools only for reading."""
    # Tools that make changes are never really called, so the checks on their results are removed.
    tools = {name: tool.model_copy(update={"check": ()}) if tool.changes else tool for name, tool in desk.tools.items()}
    with TemporaryDirectory(prefix="frontdesk-") as scratch:
        database = await asyncio.to_thread(open_sqlite, Path(scratch) / "scenarios.db")
        try:
            yield ScenarioRunner(replace(desk, tools=tools), services, Store(database))
        finally:
            await database.close()
