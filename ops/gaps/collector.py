"""Collects questions from the turns, ratings and tickets that are new since the last run."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from adapters.store.maintenance import retention
from adapters.store.maintenance.retention import remove
from adapters.store.repositories.gaps import Feed, FeedPosition, TurnWithName
from adapters.store.store import Store
from ops.gaps.questions import TraceReader, chosen_scopes, questions_in

KEPT_FOR = timedelta(days=90)
_PAGE, _MOST_PAGES = 100, 200
_LATE_COMMITS = timedelta(minutes=10)
"""The latest rows are read again in the next run, because a row is timestamped before it is committed and machines'
clocks may differ.
"""
_POOR_RATING = 2

Row = TypeVar("Row")


@dataclass(frozen=True)
class QuestionCollector:
    store: Store
    reader: TraceReader
    now: datetime

    async def collect(self) -> bool:
        """Stores the new questions. Returns False if some rows are left for the next run."""
        await remove(self.store.database, retention.questions(self.now - KEPT_FOR))
        await self.store.gaps.release_lost_tickets()
        turns = await self._follow("turns", self._turns)
        ratings = await self._follow("ratings", self._ratings)
        return await self._follow("tickets", self._tickets) and turns and ratings

    async def _follow(self, feed: Feed, take: Callable[[Sequence[str]], Awaitable[None]]) -> bool:
        feeds, oldest = self.store.gap_feeds, self.now - KEPT_FOR
        place = FeedPosition(max(await feeds.bookmark(feed) or oldest, oldest))
        for _ in range(_MOST_PAGES):
            if not (page := await feeds.after(feed, place, _PAGE)):
                await feeds.mark(feed, self.now - _LATE_COMMITS)
                return True
            await take([each.id for each in page])
            place = page[-1]
            await feeds.mark(feed, min(place.at, self.now - _LATE_COMMITS))
        return False

    async def _turns(self, trace_ids: Sequence[str]) -> None:
        turns = (await self.store.gap_feeds.turns(trace_ids)).values()
        await self.store.gaps.add_unanswered(await _found(self.reader.unanswered, turns))
        await self.store.unsure_routings.add(await _found(self.reader.unsure, turns))
        if scopes := chosen_scopes(heard.trace for heard in turns):
            await self._choices(scopes)

    async def _choices(self, scopes: Mapping[str, str]) -> None:
        """A question whose customer chose a section is one to label. After "none of these" it is a gap."""
        asked = await self.store.gap_feeds.turns(scopes.keys())
        chosen = {key: heard for key, heard in asked.items() if scopes[key]}
        turned_down = {key: heard for key, heard in asked.items() if not scopes[key]}
        await self.store.gaps.set_answered(chosen.keys())
        await self.store.gaps.add_unanswered(await _found(self.reader.turned_down, turned_down.values()))
        choices = await _found(partial(self.reader.choice, scopes=scopes), chosen.values())
        await self.store.section_choices.put(choices, turned_down.keys())

    async def _ratings(self, subjects: Sequence[str]) -> None:
        """Applies new ratings. A rated ticket is read again here, as a rating does not put it in the tickets feed."""
        ratings = [rating for subject in subjects if (rating := await self.store.ratings.of(subject))]
        bad = await self.store.gap_feeds.turns([it.subject for it in ratings if it.kind == "answer" and not it.score])
        await self.store.gaps.set_rated_down(subjects, await _found(self.reader.rated_down, bad.values()))
        await self._tickets([rating.subject for rating in ratings if rating.kind == "ticket"])

    async def _tickets(self, ticket_ids: Sequence[str]) -> None:
        for ticket_id in ticket_ids:
            if not (thread := await self.store.tickets.thread(ticket_id)):
                continue
            turns = await self.store.gap_feeds.turns({line.trace_id for line in thread.lines if line.trace_id})
            questions = await asyncio.to_thread(questions_in, thread, turns, self.reader)
            rating = await self.store.ratings.of(ticket_id)
            for question in questions if rating and rating.score <= _POOR_RATING else ():
                question.answer = ""  # A poorly rated answer is not used for a draft.
            await self.store.gaps.set_handed_off(ticket_id, questions)


async def _found(read: Callable[[TurnWithName], Row | None], turns: Iterable[TurnWithName]) -> list[Row]:
    return await asyncio.to_thread(lambda: [row for heard in turns if (row := read(heard))])
