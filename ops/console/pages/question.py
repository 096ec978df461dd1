"""Shows the reply that a question would get and why, and lets a lead mark the right passage or write an answer."""

import asyncio
import time
from typing import Any
from urllib.parse import urlencode

from aiohttp import web

from core.base.schema import Frozen
from core.desk.knowledge import Passage, scope_of
from core.text.language import detect_language, pick_language
from core.text.masking import mask
from core.tracing.trace import Trace
from knowledge.ranking.labels import Labelled
from ops.console.documents import Documents
from ops.console.notices import Notice
from ops.console.page import Found, Lookup, Page, Route, Tab
from ops.console.visit import Refusal, Visit
from ops.gaps import entries
from ops.gaps.entries import EntrySection, entry_language
from ops.gaps.marks import write_mark
from ops.gaps.placeholders import without_placeholders
from ops.gaps.questions import LONGEST, LONGEST_ANSWER
from ops.gaps.trial import play_question
from ops.scenarios.runner import open_scenario_runner


class _Question(Frozen):
    text: str = ""


class _Ranked(Frozen):
    passage: Passage
    scope: str
    chance: float


async def _try(visit: Visit) -> Found:
    text, desk = visit.query(_Question).text, visit.desk
    if len(text) > (most := desk.settings.limits.message_characters):
        raise Refusal(400, "problem.too_long", most=most)
    began = time.perf_counter()
    findings = await desk.knowledge.search(text, language=detect_language(text), explain=True)
    ms = round((time.perf_counter() - began) * 1000, 3)
    found = dict(findings) | {"text": text, "ms": ms, "min_confidence": desk.settings.knowledge.min_confidence}
    if not text:
        return found | {"outcome": None, "replies": [], "reason": "", "ranking": []}
    async with open_scenario_runner(desk, visit.backstage.dispatcher.services) as runner:
        played = await play_question(runner, text)
    by_search = [_Ranked(passage=hit, scope=scope_of(*hit.section), chance=hit.score) for hit in findings.hits]
    return found | {
        "outcome": played.trace.outcome,
        "replies": played.replies,
        "reason": _reason(visit, played.trace),
        "ranking": await _ranking(visit, played.trace) or by_search,
    }


def _notes(trace: Trace, name: str) -> dict[str, Any]:
    return next((step.notes for step in trace.steps if step.name == name), {})


async def _ranking(visit: Visit, trace: Trace) -> list[_Ranked]:
    """Returns the sections in the order in which the turn weighed them, with the search's reasons for each."""
    search = _notes(trace, "search")
    chances = {each["scope"]: each["score"] for each in reversed(search.get("passages", ()))}
    if not chances:
        return []
    found = await visit.desk.knowledge.search(
        search["query"], also=list(chances), language=detect_language(search["query"]), explain=True
    )
    hits = {scope_of(*hit.section): hit for hit in reversed(found.hits)}
    order = [scope for scope in reversed(chances) if scope in hits]
    return [_Ranked(passage=hits[scope], scope=scope, chance=chances[scope]) for scope in order]


def _reason(visit: Visit, trace: Trace) -> str:
    answer = _notes(trace, "answer")
    if answer and (answer["verdict"] in ("sure", "worded") or not trace.intent or trace.outcome == "no_answer"):
        return visit.text(
            f"question.why.{answer['verdict']}",
            chance=f"{answer['chance']:.0%}",
            least=f"{visit.desk.settings.knowledge.min_confidence:.0%}",
            missing=", ".join(answer.get("missing", ())),
        )
    if intent := visit.desk.intents.get(trace.intent or ""):
        title = pick_language(intent.title, visit.language) if intent.title else trace.intent
        return visit.text("question.why.intent", intent=title)
    return visit.text("question.why.no_question")


def _typed_question(visit: Visit) -> str:
    text = mask(" ".join(without_placeholders(visit.field("text")).split()))
    if not any(map(str.isalnum, text)):
        raise Refusal(400, "question.incomplete")
    if len(text) > LONGEST:
        raise Refusal(400, "problem.too_long", most=LONGEST)
    return text


def _back(visit: Visit, text: str, notice: str) -> web.StreamResponse:
    """A choice from Labelling goes back there. Otherwise the question is tried again, to show what has changed."""
    path = "/labelling" if visit.field("choice") else f"/question?{urlencode({'text': text})}"
    return visit.redirect(path, Notice(text=notice))


async def _mark(visit: Visit) -> web.StreamResponse:
    text, scope = _typed_question(visit), visit.field("scope")
    if not visit.desk.knowledge.passages([scope]) or not scope:
        raise Refusal(409, "question.passage_gone")
    await asyncio.to_thread(write_mark, visit.desk, Labelled(text=text, relevant=(scope,)))
    await visit.store.section_choices.settle(visit.field("choice"))
    await visit.audit("mark_passage", scope)
    await visit.backstage.library.follow()
    return _back(visit, text, visit.text("question.marked"))


async def _skip(visit: Visit) -> web.StreamResponse:
    await visit.store.section_choices.settle(visit.field("choice"))
    await visit.audit("skip_choice", visit.field("choice"))
    return visit.redirect("/labelling")


async def _write_answer(visit: Visit) -> web.StreamResponse:
    text, answer = _typed_question(visit), visit.field("answer").strip()
    if not answer:
        raise Refusal(400, "question.incomplete")
    if len(answer) > LONGEST_ANSWER:
        raise Refusal(400, "problem.too_long", most=LONGEST_ANSWER)
    entry = {entry_language(detect_language(text)): EntrySection(questions=(text,), answer=answer)}
    add = Documents(visit.desk.folder).add_new
    try:
        name = await asyncio.to_thread(add, entries.names_for(entry), entries.written(entry), visit.now)
    except OSError as error:
        raise Refusal(409, "knowledge.unwritable", why=error.strerror) from error
    await visit.audit("write_answer", name)
    await visit.backstage.library.sync(thorough=False)
    return _back(visit, text, visit.text("question.published", file=name))


PAGE = Page(
    Tab("question", 40, "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM20 20l-4-4", role="lead"),
    lookups=[Lookup("try_question", "/question", _try, "question.html", {"most": LONGEST_ANSWER}, query=_Question)],
    routes=[
        Route("POST", "/question/mark", _mark),
        Route("POST", "/question/skip", _skip),
        Route("POST", "/question/answer", _write_answer),
    ],
)
