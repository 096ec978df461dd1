"""Counts a period's turns in one pass, holding only the conversations that are under way."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from adapters.store.report_rows import TicketFacts, TurnFacts
from core.desk.desk import DeskFiles
from ops.reports.episodes import Episode
from ops.reports.figures import Ending
from ops.reports.period import Period

_MOST_OPENINGS = 5000
_BOTS_FAULT = ("flow_failed", "unclear_outcome", "draft_rejected")


class Tally:
    def __init__(
        self, desk: DeskFiles, period: Period, now: datetime, tickets: Sequence[TicketFacts], liked: Mapping[str, bool]
    ) -> None:
        """`liked` says whether each rated answer or ticket was rated well."""
        self._now, self._liked, self._start, self._end = now, liked, period.start, period.end
        self._idle = timedelta(minutes=desk.settings.limits.idle_minutes)
        self._midnights = [period.midnight(day) for day in period.days]
        self._tickets = {ticket.trace_id: ticket for ticket in tickets}
        self._asks_for_staff = {"asked", "anger", *(n for n, each in desk.intents.items() if each.handler == "staff")}
        self._under_way: dict[str, Episode] = {}
        for ticket in sorted(tickets, key=lambda each: each.opened_at):
            if ticket.opened_at < period.start - self._idle:
                self._under_way[ticket.conversation] = Episode(ticket.closed_at or now, is_earlier=True)
        self._ended, self._stride = 0, 1

        self.customers: set[str] = set()
        self.outcomes: Counter[str] = Counter()
        self.tiers: Counter[str] = Counter()
        self.channels: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self.latencies: Counter[float] = Counter()
        self.intents: dict[str | None, Counter[str]] = defaultdict(Counter)
        self.turns_by_day = [0] * len(self._midnights)
        self.endings_by_day: list[Counter[Ending]] = [Counter() for _ in self._midnights]
        self.openings: list[str] = []
        """The trace ID of each conversation's first turn. If there are too many, it holds an even sample."""

    @property
    def is_waiting(self) -> bool:
        """Returns whether a conversation that began in the period may still continue."""
        return any(map(self._opening_in_period, self._under_way.values()))

    def add(self, turns: Sequence[TurnFacts]) -> None:
        for turn in turns:
            episode = self._episode_of(turn)
            ticket, is_helpful = self._tickets.get(turn.trace_id), self._liked.get(turn.trace_id)
            episode.add_turn(turn, is_helpful)
            if ticket:
                episode.hand_off(ticket, self._liked.get(ticket.id), self._now)
            if self._start <= turn.at < self._end:
                self._count(turn)
                self._count_request(turn, episode, ticket, is_helpful)
        silent_since = turns[-1].at - self._idle
        for name in [name for name, episode in self._under_way.items() if episode.active_until < silent_since]:
            self._close(self._under_way.pop(name))

    def finish(self) -> None:
        while self._under_way:
            self._close(self._under_way.popitem()[1])

    def _episode_of(self, turn: TurnFacts) -> Episode:
        if episode := self._under_way.get(turn.conversation):
            if turn.at - episode.active_until <= self._idle:
                return episode
            self._close(episode)
        episode = self._under_way[turn.conversation] = Episode(turn.at)
        return episode

    def _count(self, turn: TurnFacts) -> None:
        self.turns_by_day[bisect_right(self._midnights, turn.at) - 1] += 1
        self.outcomes[turn.outcome] += 1
        self.latencies[round(turn.ms) if turn.ms >= 10 else round(turn.ms, 1)] += 1
        if turn.tier:
            self.tiers[turn.tier] += 1

    def _count_request(
        self, turn: TurnFacts, episode: Episode, ticket: TicketFacts | None, is_helpful: bool | None
    ) -> None:
        """Counts a request and its failure, at most once. Asking for a person counts against the previous request."""
        if ticket and ticket.reason in self._asks_for_staff:
            if episode.last_request:
                self.intents[episode.last_request.intent]["escalated"] += 1
            episode.last_request = None
        elif turn.kind == "request" and (turn.outcome != "handoff" or ticket):
            counts = self.intents[turn.intent]
            counts["requests"] += 1
            if failure := _failure(turn, ticket, is_helpful):
                counts[failure] += 1
            episode.last_request = None if failure or is_helpful else turn

    def _opening_in_period(self, episode: Episode) -> TurnFacts | None:
        opening = episode.opening
        return opening if opening and not episode.is_earlier and self._start <= opening.at < self._end else None

    def _close(self, episode: Episode) -> None:
        if not (opening := self._opening_in_period(episode)):
            return
        self.endings_by_day[bisect_right(self._midnights, opening.at) - 1][episode.ending(self._now - self._idle)] += 1
        self.customers.add(opening.user_id)
        self.channels[opening.conversation.partition("/")[0]] += 1
        self.languages[opening.language] += 1
        if self._ended % self._stride == 0:
            self.openings.append(opening.trace_id)
        self._ended += 1
        if len(self.openings) > _MOST_OPENINGS:
            self.openings, self._stride = self.openings[::2], self._stride * 2


def _failure(turn: TurnFacts, ticket: TicketFacts | None, is_helpful: bool | None) -> str | None:
    if turn.outcome in ("no_answer", "error"):
        return turn.outcome
    if is_helpful is False:
        return "unhelpful"
    return "escalated" if ticket and ticket.reason in _BOTS_FAULT else None
