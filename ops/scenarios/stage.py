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
from adapters.store.office_tables import LinkRow, ProofRow
from adapters.store.records import StoredRecords
from adapters.store.sqlite import open_sqlite
from adapters.store.store import Store
from adapters.terminal import TerminalChannel
from core.context import Services
from core.desk.desk import Desk
from core.dialogue.state import Conversation
from core.ids import TraceId
from core.messages import Inbound, Outbound
from core.staff.acts import Act, Actor, Claim, Close, Decide
from core.tools.office import BackOffice
from core.tracing.trace import Trace
from core.turn import take_turn
from core.turn_result import TurnResult
from ops.scenarios.scenario import Move, Scenario
from ops.scenarios.stubs import StubbedRunner

_PAUSE = timedelta(seconds=5)
_STAFF = Actor(id="scenario", name="staff")


class Impossible(Exception):
    """Raised when a turn cannot be played because the conversation went differently, as when a button is missing."""


@dataclass(frozen=True)
class Played:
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


class Performance:
    """One run of a scenario. Its clock advances only between turns."""

    def __init__(self, scenario: Scenario, desk: Desk, services: Services, store: Store) -> None:
        at = scenario.at or services.clock()
        self._now = at.replace(tzinfo=at.tzinfo or desk.settings.timezone).astimezone(UTC)
        self._scenario, self._desk, self._store = scenario, desk, store
        self._runner, self._records = StubbedRunner(services.office.runner), StoredRecords(store)
        office = BackOffice(self._runner, store.results, store.ledger, store.register, services.office.link_secret)
        run_services = Services(
            self._clock, services.models, self._records, services.tracing, office, mode=scenario.mode
        )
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

    async def play(self, move: Move) -> Played:
        self._now += max(_PAUSE, timedelta(minutes=move.minutes_later))
        self._runner.add(move.tools)
        message = self._message(move.say or "", move.press and self._button(move.press))
        before = await self._store.conversations.backlog(message.conversation, 1)
        if not move.staff:
            await self._dispatcher.accept([message])
        elif refusal := await self._dispatcher.staffroom.act(_STAFF, await self._act(move)):
            raise Impossible(f"staff can't {move.staff}: {refusal.replace('_', ' ')}")
        await self._dispatcher.until_idle()
        traces = await self._store.turns.between(message.conversation, before.version, before.version + 1)
        if not traces:
            raise Impossible("no turn came of it")
        return Played(traces[0], await self._records.replies(traces[0].trace_id))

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
        raise Impossible(f"there is no such button; there are: {labels or 'none'}")

    async def _act(self, move: Move) -> Act:
        if move.staff in ("approve", "reject"):
            for approval in await self._store.tickets.pending_approvals():
                return Decide(do=move.staff, approval=approval.id)
            raise Impossible("nothing waits for approval")
        for ticket in await self._store.tickets.queue():
            return Claim(ticket=ticket.id) if move.staff == "claim" else Close(ticket=ticket.id)
        raise Impossible("there is no open ticket")


@dataclass(frozen=True)
class Stage:
    desk: Desk
    services: Services
    store: Store

    @asynccontextmanager
    async def performing(self, scenario: Scenario) -> AsyncIterator[Performance]:
        """Starts a run of the scenario. This empties the database, so only one can run at a time."""
        async with aclosing(Performance(scenario, self.desk, self.services, self.store)) as performance:
            await performance.begin()
            yield performance


@asynccontextmanager
async def open_stage(desk: Desk, services: Services) -> AsyncIterator[Stage]:
    """Opens a runner with a temporary database. It uses the real models, and the real tools only for reading."""
    # # Tools that make changes are never really called, so the checks on their results are removed.
    tools = {name: tool.model_copy(update={"check": ()}) if tool.changes else tool for name, tool in desk.tools.items()}
    with TemporaryDirectory(prefix="frontdesk-") as scratch:
        database = await asyncio.to_thread(open_sqlite, Path(scratch) / "scenarios.db")
        try:
            yield Stage(replace(desk, tools=tools), services, Store(database))
        finally:
            await database.close()
