"""The page that ranks the gaps, and the page for one gap and its draft answer."""

import asyncio
from typing import Literal

from aiohttp import web
from pydantic import Field

from core.base.ids import new_id
from core.base.schema import Frozen
from ops.console.documents import Documents
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.gaps import entries
from ops.gaps.entries import ENTRY_LANGUAGES, Entry, EntrySection, entry_language
from ops.gaps.gap import Gap, gap_of, ranked_gaps
from ops.gaps.placeholders import PLACEHOLDER, without_placeholders
from ops.gaps.questions import LONGEST, LONGEST_ANSWER
from ops.gaps.trial import try_questions
from ops.jobs.catalogue import JOBS
from ops.jobs.job import JobContext, run_job

_EXTRAS: Found = {"problem": "", "tried": None, "most": LONGEST_ANSWER}
_MOST_WORDINGS, _MOST_TRIED = 30, 12


class _Filter(Frozen):
    show: Literal["open", "published", "dismissed"] = "open"
    limit: int = Field(default=50, ge=1, le=5000)


async def _list(visit: Visit) -> Found:
    which = visit.query(_Filter)
    gaps, looked = await ranked_gaps(visit.store.gaps, which.show), await visit.store.job_runs.latest("gaps")
    return {"gaps": gaps[: which.limit], "total": len(gaps), "show": which.show, "looked": looked}


async def _find_gaps(visit: Visit) -> web.StreamResponse:
    await visit.audit("find_gaps")
    job_context = JobContext(visit.store, visit.backstage.desk, visit.backstage.dispatcher.services)
    await run_job(next(job for job in JOBS if job.name == "gaps"), job_context)
    return visit.redirect("/labelling" if visit.field("back") == "labelling" else "/gaps")


async def _gap(visit: Visit) -> Gap:
    if not (rows := await visit.store.gaps.of(visit.request.match_info["id"])):
        raise Refusal(404, "gaps.unknown")
    return gap_of(rows)


async def _published(visit: Visit, gap: Gap) -> Entry | None:
    """Reads the gap's published entry. Returns None if it has no file, or if the form cannot represent the file."""
    text = await asyncio.to_thread(Documents(visit.desk.folder).text, gap.file) if gap.file else None
    return entries.parsed(text) if text else None


async def _gap_details(visit: Visit) -> Found:
    gap = await _gap(visit)
    entry = gap.draft
    if published := await _published(visit, gap):
        entry = entries.merged(published, entry) if gap.status == "open" else entry | published
    spoken = {entry_language(language) for language in visit.desk.settings.languages} - entry.keys()
    return {"gap": gap, "entry": entry | {lang: EntrySection() for lang in ENTRY_LANGUAGES if lang in spoken}}


async def _approve(visit: Visit) -> web.StreamResponse:
    typed = {lang: _typed(visit, lang) for lang in ENTRY_LANGUAGES if f"answer_{lang}" in visit.form}
    entry, gap = {lang: section for lang, section in typed.items() if section.answer}, await _gap(visit)
    try:
        _check(entry)
        await _publish(visit, gap, entry)
    except Refusal as refusal:  # Show the form again with what was typed.
        problem = visit.text(refusal.key, **refusal.values)
        return visit.page("gap.html", {**_EXTRAS, "gap": gap, "entry": typed, "problem": problem}, refusal.status)
    await visit.backstage.library.sync(thorough=False)
    return await _with_trial(visit)


def _typed(visit: Visit, lang: str) -> EntrySection:
    lines = (" ".join(line.split()) for line in visit.field(f"questions_{lang}").splitlines())
    return EntrySection(
        questions=tuple(dict.fromkeys(filter(None, lines))), answer=visit.field(f"answer_{lang}").strip()
    )


def _check(entry: Entry) -> None:
    if not entry or not all(section.questions for section in entry.values()):
        raise Refusal(400, "gaps.incomplete")
    for section in entry.values():
        if len(section.answer) > LONGEST_ANSWER:
            raise Refusal(400, "problem.too_long", most=LONGEST_ANSWER)
        if len(section.questions) > _MOST_WORDINGS or max(map(len, section.questions)) > LONGEST:
            raise Refusal(400, "gaps.too_many", most=_MOST_WORDINGS, longest=LONGEST)
        if left := PLACEHOLDER.search("\n".join([section.answer, *section.questions])):
            raise Refusal(400, "gaps.placeholder", placeholder=left[0])


async def _publish(visit: Visit, gap: Gap, entry: Entry) -> None:
    """Writes the entry's file and marks the gap as published. Posting the same form twice changes nothing."""
    documents, name, text = Documents(visit.desk.folder), gap.file, entries.written(entry)
    published = await _published(visit, gap)
    is_edit = published is not None and entries.written(published) != text
    if is_edit and visit.field("file") != gap.file:
        raise Refusal(409, "gaps.overtaken", file=gap.file)
    try:
        if is_edit:
            await asyncio.to_thread(documents.write, name, text, visit.now)
        elif not published:
            name = await asyncio.to_thread(documents.add_new, entries.names_for(entry), text, visit.now)
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error
    if await visit.store.gaps.publish(gap.id, name, visit.now) or is_edit:
        await visit.audit("publish_gap", gap.id, name)


async def _try_again(visit: Visit) -> web.StreamResponse:
    await visit.audit("try_gap", (await _gap(visit)).id)
    return await _with_trial(visit)


async def _with_trial(visit: Visit) -> web.StreamResponse:
    questions = dict.fromkeys(
        without_placeholders(question.text) for question in (await _gap(visit)).questions[:_MOST_TRIED]
    )
    results = await try_questions(questions, visit.desk, visit.backstage.dispatcher.services)
    return visit.page("gap.html", {**_EXTRAS, **await _gap_details(visit), "tried": results})


async def _dismiss(visit: Visit) -> web.StreamResponse:
    gap = await _gap(visit)
    if await visit.store.gaps.dismiss(gap.id, visit.now):
        await visit.audit("dismiss_gap", gap.id)
    return visit.redirect("/gaps")


async def _split(visit: Visit) -> web.StreamResponse:
    """Moves the chosen question, and every other with the same text, to a new gap."""
    gap = await _gap(visit)
    rows = await visit.store.gaps.of(gap.id)
    texts = [row.text for row in rows if row.trace_id == visit.field("trace_id")]
    leaving = [row.trace_id for row in rows if row.text in texts]
    if len(leaving) < len(rows) and await visit.store.gaps.split(gap.id, leaving, new_id()):
        await visit.audit("split_gap", gap.id)
    return visit.redirect(f"/gaps/{gap.id}")


PAGE = Page(
    Tab("gaps", 45, "M4 5h16v12h-9l-4 3.5V17H4zM10 9.3a2 2 0 1 1 2 2.2v.5M12 14.3v.01", role="lead"),
    lookups=[
        Lookup("read_gaps", "/gaps", _list, "gaps.html"),
        Lookup("read_gap", "/gaps/{id}", _gap_details, "gap.html", _EXTRAS),
    ],
    routes=[
        Route("POST", "/gaps/look", _find_gaps),
        Route("POST", "/gaps/{id}/approve", _approve),
        Route("POST", "/gaps/{id}/try", _try_again),
        Route("POST", "/gaps/{id}/dismiss", _dismiss),
        Route("POST", "/gaps/{id}/split", _split),
    ],
)
