"""Counts a period's turns and conversations in one pass. A report counts each episode, which is a run of turns without
a long pause, as one conversation. Only the episodes under way are kept in memory.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from adapters.store.queries.report_rows import TicketFacts, TurnFacts
from core.desk.desk import DeskFiles
from ops.reports.figures import Courtesy, Ending
from ops.reports.period import Period

_CONFIRMS = {("thanks", "went_quiet"), ("solved", "went_quiet"), ("solved", "left_midway")}
"""The pairs of a turn's kind and the ending so far that count as a confirmation. Thanks after the bot's question or
apology is only politeness, so it does not count.
"""

_COURTESIES: dict[str, Courtesy] = {"rating": "rating", "staff": "staff_notice"}

_MOST_OPENINGS = 5000
_BOTS_FAULT = ("flow_failed", "unclear_outcome", "draft_rejected")

_AFTER: dict[str, Ending] = {
    "answered": "went_quiet",
    "done": "went_quiet",
    "asked": "left_midway",
    "confirm": "left_midway",
    "handoff": "handed_off",
}


@dataclass(slots=True)
class Episode:
    active_until: datetime
    """The time of its last turn, or when its ticket was closed. Waiting for staff does not count as being idle."""
    opening: TurnFacts | None = None
    """The customer's first message. An episode without one, such as a late rating, is not counted as a conversation."""
    is_earlier: bool = False
    """Whether it began before the first turn that was read."""
    ending_so_far: Ending = "small_talk"
    """The ending that it has if no more turns follow."""
    last_request: TurnFacts | None = None
    """The last request, unless it has already been counted as failed or was marked helpful."""

    @property
    def went_to_staff(self) -> bool:
        return self.ending_so_far in ("handed_off", "staff_confirmed")

    def add_turn(self, turn: TurnFacts, is_helpful: bool | None) -> None:
        """Updates the episode with a turn. `is_helpful` is the rating of the turn's reply, whenever it was given."""
        self.active_until = max(self.active_until, turn.at)
        if turn.kind in ("staff", "rating"):
            return
        self.opening = self.opening or turn
        if self.went_to_staff:
            if turn.kind == "solved":  # Thanks is not enough here, because it may only be for being put in the queue.
                self.ending_so_far = "staff_confirmed"
        elif turn.kind == "request":
            marked: Ending = "confirmed" if is_helpful else "unresolved"
            self.ending_so_far = _AFTER.get(turn.outcome, "unresolved") if is_helpful is None else marked
        elif (turn.kind, self.ending_so_far) in _CONFIRMS:
            self.ending_so_far = "confirmed"

    def hand_off(self, ticket: TicketFacts, is_rated_well: bool | None, now: datetime) -> None:
        self.active_until = max(self.active_until, ticket.closed_at or now)
        self.ending_so_far = "staff_confirmed" if is_rated_well else "handed_off"

    def ending(self, silent_since: datetime) -> Ending:
        is_settled = self.went_to_staff or self.ending_so_far == "confirmed" or self.active_until < silent_since
        return self.ending_so_far if is_settled else "open"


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
        self.courtesies: Counter[Courtesy] = Counter()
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
        if turn.outcome == "answered" and turn.kind != "request":
            self.courtesies[_COURTESIES.get(turn.kind, "small_talk")] += 1
        else:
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
