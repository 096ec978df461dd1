"""A gap is a group of similar questions that the desk failed to answer. It is built on demand from the stored rows."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from adapters.store.repositories.gaps import GapStore
from adapters.store.tables.gaps import GapQuestionRow
from core.base.schema import Frozen
from ops.gaps.clustering import MOST_QUESTIONS
from ops.gaps.entries import MOST_WORDINGS, Entry, EntrySection, entry_language
from ops.gaps.placeholders import without_placeholders

Status = Literal["open", "published", "dismissed"]
GapReason = Literal["unanswered", "rated_down", "handed_off"]


class GapQuestion(Frozen):
    """One wording of the question. `trace_id` and `at` refer to the last time that it was asked."""

    text: str
    count: int
    trace_id: str
    at: datetime


class StaffAnswer(Frozen):
    text: str
    ticket_id: str


class Gap(Frozen):
    id: str
    status: Status
    question: str
    count: int
    """The number of times it was asked. For an open gap, `count`, `customers`, `reasons` and `questions` cover only the
    questions since it was last published or dismissed.
    """
    customers: int
    reasons: dict[GapReason, int]
    last_at: datetime
    returned: bool
    """Whether it was asked again after it had been published or dismissed."""
    file: str
    """The path of its published entry, relative to `docs/`."""
    questions: tuple[GapQuestion, ...]
    """The wordings, most frequent first."""
    answers: tuple[StaffAnswer, ...]
    """The answers that staff gave, newest first."""
    draft: Entry

    @property
    def has_draft(self) -> bool:
        return bool(self.answers)


async def ranked_gaps(store: GapStore, status: Status = "open") -> list[Gap]:
    """Returns the gaps with this status, most asked first. Ties go to the one with more customers, then the newest."""
    return await asyncio.to_thread(_ranked, await store.grouped(MOST_QUESTIONS), status)


def _ranked(rows: Sequence[GapQuestionRow], status: Status) -> list[Gap]:
    by_gap: dict[str | None, list[GapQuestionRow]] = {}
    for row in rows:
        by_gap.setdefault(row.gap_id, []).append(row)
    gaps = [gap_of(own) for own in by_gap.values() if _status(own) == status]
    return sorted(gaps, key=lambda gap: (gap.count, gap.customers, gap.last_at), reverse=True)


def gap_of(rows: Sequence[GapQuestionRow]) -> Gap:
    """Builds a gap from its questions, which must be ordered newest first."""
    counted = [row for row in rows if row.status == "open"] or rows
    latest = {row.text: row for row in reversed(counted)}
    counts = Counter(row.text for row in reversed(counted))
    questions = [
        GapQuestion(text=text, count=count, trace_id=latest[text].trace_id, at=latest[text].at)
        for text, count in counts.most_common()
    ]
    reasons: dict[GapReason, int] = {
        "unanswered": sum(row.unanswered for row in counted),
        "rated_down": sum(row.rated_down for row in counted),
        "handed_off": sum(bool(row.ticket_id) for row in counted),
    }
    answered = [row for row in rows if row.answer]
    languages = {question.text: entry_language(latest[question.text].language) for question in questions}
    draft = {
        lang: EntrySection(
            questions=tuple(dict.fromkeys(without_placeholders(text) for text in languages if languages[text] == lang))[
                :MOST_WORDINGS
            ],
            answer=next((row.answer for row in answered if entry_language(row.language) == lang), ""),
        )
        for lang in dict.fromkeys(languages.values())
    }
    return Gap(
        id=rows[0].gap_id or "",
        status=_status(rows),
        question=questions[0].text,
        count=len(counted),
        customers=len({row.user_id for row in counted}),
        reasons={reason: count for reason, count in reasons.items() if count},
        last_at=counted[0].at,
        returned=len(counted) < len(rows),
        file=next((row.file for row in rows if row.file), ""),
        questions=tuple(questions),
        answers=tuple(StaffAnswer(text=row.answer, ticket_id=row.ticket_id or "") for row in answered),
        draft=draft,
    )


def _status(rows: Sequence[GapQuestionRow]) -> Status:
    if any(row.status == "open" for row in rows):
        return "open"
    return "published" if rows[0].status == "published" else "dismissed"
