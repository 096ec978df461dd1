"""The page that ranks the gaps, and the page for one gap and its draft answer."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from aiohttp import web
from pydantic import Field

from core.base.ids import new_id
from core.base.schema import Frozen
from core.desk.knowledge import FAQ
from ops.console.documents import Documents, StaleEdit, revision_of
from ops.console.notices import Notice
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

_EXTRAS: Found = {"problem": "", "tried": None, "saved": None, "most": LONGEST_ANSWER}
_MOST_WORDINGS, _MOST_TRIED = 30, 12


class _Filter(Frozen):
    show: Literal["open", "published", "dismissed"] = "open"
    limit: int = Field(default=50, ge=1, le=5000)


async def _list(visit: Visit) -> Found:
    which = visit.query(_Filter)
    gaps, looked = await ranked_gaps(visit.store.gaps, which.show), await visit.store.job_runs.latest("gaps")
    others = await _other_entries(visit, gaps) if which.show == "published" else []
    return {"gaps": gaps[: which.limit], "total": len(gaps), "show": which.show, "looked": looked, "entries": others}


async def _other_entries(visit: Visit, gaps: Sequence[Gap]) -> list[str]:
    """Returns the published answers that none of `gaps` leads to, such as those whose questions were erased."""
    names = {source.source for source in (await visit.backstage.library.status()).sources}
    return sorted(name for name in names - {gap.file for gap in gaps} if name.startswith(FAQ))


async def _find_gaps(visit: Visit) -> web.StreamResponse:
    await visit.audit("find_gaps")
    job_context = JobContext(visit.store, visit.backstage.desk, visit.backstage.dispatcher.services)
    await run_job(next(job for job in JOBS if job.name == "gaps"), job_context)
    return visit.redirect("/labelling" if visit.field("back") == "labelling" else "/gaps")


async def _gap(visit: Visit) -> Gap:
    if not (rows := await visit.store.gaps.of(visit.request.match_info["id"])):
        raise Refusal(404, "gaps.unknown")
    return gap_of(rows)


async def _saved_text(visit: Visit, gap: Gap) -> str | None:
    return await asyncio.to_thread(Documents(visit.desk.folder).text, gap.file) if gap.file else None


async def _gap_details(visit: Visit) -> Found:
    gap = await _gap(visit)
    entry, saved = gap.draft, await _saved_text(visit, gap)
    if published := entries.parsed(saved or ""):
        entry = entries.merged(published, entry) if gap.status == "open" else entry | published
    spoken = {entry_language(language) for language in visit.desk.settings.languages} - entry.keys()
    entry = entry | {lang: EntrySection() for lang in ENTRY_LANGUAGES if lang in spoken}
    return {"gap": gap, "entry": entry, "revision": revision_of(saved)}


async def _approve(visit: Visit) -> web.StreamResponse:
    typed = {lang: _typed(visit, lang) for lang in ENTRY_LANGUAGES if f"answer_{lang}" in visit.form}
    entry, gap = {lang: section for lang, section in typed.items() if section.answer}, await _gap(visit)
    saved = await _saved_text(visit, gap)
    try:
        _check(entry)
        await _publish(visit, gap, entry, saved)
    except Refusal as refusal:  # Show the form again with what was typed.
        shown = {"gap": gap, "entry": typed, "problem": visit.text(refusal.key, **refusal.values)}
        # Only someone who has been shown the saved version may replace it.
        seen = {"saved": saved, "revision": revision_of(saved)} if refusal.status == 409 else {}
        return visit.page("gap.html", {**_EXTRAS, "revision": visit.field("revision"), **shown, **seen}, refusal.status)
    return await _to_trial(visit)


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


async def _publish(visit: Visit, gap: Gap, entry: Entry, saved: str | None) -> None:
    """Writes the entry's file and marks the gap as published. Posting the same form twice changes nothing.

    A saved file that the form cannot represent is left as it is, and the entry gets a new one.
    """
    documents, name, text = Documents(visit.desk.folder), gap.file, entries.written(entry)
    revision, is_edit = visit.field("revision"), False
    if revision and saved is None:
        raise Refusal(409, "gaps.removed")
    try:
        if entries.parsed(saved or ""):
            is_edit = await asyncio.to_thread(documents.edit, name, text, revision, visit.now)
        else:
            name = await asyncio.to_thread(documents.add_new, entries.names_for(entry), text, visit.now)
    except StaleEdit as error:
        raise Refusal(409, "gaps.overtaken", file=gap.file) from error
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error
    is_new = await visit.store.gaps.publish(gap.id, name, visit.now)
    if is_new or is_edit:
        await visit.audit("publish_gap", gap.id, name)
    await visit.backstage.library.sync(thorough=False)


async def _to_trial(visit: Visit) -> web.StreamResponse:
    return visit.redirect(f"/gaps/{(await _gap(visit)).id}/trial")


async def _trial(visit: Visit) -> web.StreamResponse:
    await visit.audit("try_gap", (await _gap(visit)).id)
    questions = dict.fromkeys(
        without_placeholders(question.text) for question in (await _gap(visit)).questions[:_MOST_TRIED]
    )
    results = await try_questions(questions, visit.desk, visit.backstage.dispatcher.services)
    return visit.page("gap.html", {**_EXTRAS, **await _gap_details(visit), "tried": results})


async def _dismiss(visit: Visit) -> web.StreamResponse:
    gap = await _gap(visit)
    if not await visit.store.gaps.dismiss(gap.id, visit.now):
        return visit.redirect(f"/gaps/{gap.id}", Notice(text=visit.text("gaps.not_open"), tone="doubt"))
    await visit.audit("dismiss_gap", gap.id)
    dismissed = visit.text("gaps.dismissed", question=gap.question)
    return visit.redirect("/gaps", Notice(text=dismissed, undo=f"/gaps/{gap.id}/reopen"))


async def _reopen(visit: Visit) -> web.StreamResponse:
    gap = await _gap(visit)
    if gap.status == "dismissed" and await visit.store.gaps.undo_dismissal(gap.id):
        await visit.audit("reopen_gap", gap.id)
    return visit.redirect(f"/gaps/{gap.id}")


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
        Lookup("read_gaps", "/gaps", _list, "gaps.html", query=_Filter),
        Lookup("read_gap", "/gaps/{id}", _gap_details, "gap.html", _EXTRAS),
    ],
    routes=[
        Route("POST", "/gaps/look", _find_gaps),
        Route("POST", "/gaps/{id}/approve", _approve),
        Route("POST", "/gaps/{id}/try", _to_trial),
        Route("GET", "/gaps/{id}/trial", _trial),
        Route("POST", "/gaps/{id}/reopen", _reopen),
        Route("POST", "/gaps/{id}/dismiss", _dismiss),
        Route("POST", "/gaps/{id}/split", _split),
    ],
)
