"""A gap is a group of similar questions that the desk failed to answer. It is built on demand from the stored rows."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from adapters.store.gap_tables import GapQuestionRow
from adapters.store.gaps import GapStore
from core.frozen import Frozen
from ops.gaps.entries import MOST_WORDINGS, Entry, Section, tongue_of
from ops.gaps.grouping import MOST_QUESTIONS
from ops.gaps.masking import unmarked

Status = Literal["open", "published", "dismissed"]
Reason = Literal["unanswered", "rated_down", "handed_off"]


class Question(Frozen):
    """One wording of the question. `trace_id` and `at` refer to the last time that it was asked."""

    text: str
    count: int
    trace_id: str
    at: datetime


class Answer(Frozen):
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
    reasons: dict[Reason, int]
    last_at: datetime
    returned: bool
    """Whether it was asked again after it had been published or dismissed."""
    file: str
    """The path of its published entry, relative to `docs/`."""
    questions: tuple[Question, ...]
    """The wordings, most frequent first."""
    answers: tuple[Answer, ...]
    """The answers that staff gave, newest first."""
    draft: Entry

    @property
    def has_draft(self) -> bool:
        return bool(self.answers)


async def ranked(store: GapStore, status: Status = "open") -> list[Gap]:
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
        Question(text=text, count=count, trace_id=latest[text].trace_id, at=latest[text].at)
        for text, count in counts.most_common()
    ]
    reasons: dict[Reason, int] = {
        "unanswered": sum(row.unanswered for row in counted),
        "rated_down": sum(row.rated_down for row in counted),
        "handed_off": sum(bool(row.ticket_id) for row in counted),
    }
    answered = [row for row in rows if row.answer]
    languages = {question.text: tongue_of(latest[question.text].language) for question in questions}
    draft = {
        lang: Section(
            questions=tuple(dict.fromkeys(unmarked(text) for text in languages if languages[text] == lang))[
                :MOST_WORDINGS
            ],
            answer=next((row.answer for row in answered if tongue_of(row.language) == lang), ""),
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
        answers=tuple(Answer(text=row.answer, ticket_id=row.ticket_id or "") for row in answered),
        draft=draft,
    )


def _status(rows: Sequence[GapQuestionRow]) -> Status:
    if any(row.status == "open" for row in rows):
        return "open"
    return "published" if rows[0].status == "published" else "dismissed"
