"""Answers a question from the documents when it is sure, and offers sections to choose from when it is not."""

from collections.abc import Sequence
from zlib import crc32

from core.answers.decision import (
    SURE_ROUTE,
    Match,
    chance_of_best,
    find_matches,
    is_in_other_language,
    ranked,
    restatement,
)
from core.answers.excerpts import ROOM, excerpt, title_of
from core.answers.follow_ups import in_context, is_follow_up, make_topic, topic_of_task
from core.answers.lexicon import TextFeatures, lexicon_of
from core.answers.llm_answer import LookedUp, NoAnswerInPassages, generate_answer, in_script
from core.base.messages import Button
from core.desk.knowledge import FAQ, Passage, scope_of
from core.replies.buttons import offer_button, person_button
from core.routing.result import RouteResult
from core.state.commands import NoneOfThese, ShowSection
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.sentences import clipped

_WORTH_OFFERING, _LIKELY_INTENT = 0.08, 0.15
"""The chance that a section needs to be offered, or else the chance that its intent needs."""
_WORTH_A_SECOND_LOOK = 0.2
_OFFERED, _RUNNERS_UP = 3, 2
_CLOSE = 4.0
"""How far another section may trail the best one, in log-odds, and still get a button."""
_RESTATED = 0.85
_SHOWN_TO_MODEL = 5
_TRACED = 5
_LABEL, _TELLING_LABEL = 60, 24
"""A label's most characters, and the bytes from which a heading needs no other beside it."""


async def answer_question(
    turn: Turn, question: str, routing: RouteResult, results: Sequence[LookedUp] = (), *, has_fallback: bool = False
) -> Draft | None:
    """Returns an answer, an offer of sections with the outcome `asked`, or None if nothing is likely.

    An answer becomes the conversation's topic. A model also gets the `results` of tools, and may ask a question or ask
    for staff. With `has_fallback`, it isn't called when there is nothing likely to show it.
    """
    with turn.recorder.step("answer", question) as step:
        topic = turn.conversation.topic = turn.conversation.topic or await topic_of_task(turn)
        asked, query = lexicon_of(turn.desk).question(question), question
        has_own_subject = bool(asked.words) and routing.intent is not None and routing.confidence >= SURE_ROUTE
        follows = not has_own_subject and is_follow_up(turn, question)
        if topic and follows:
            asked, query = in_context(turn, asked, topic), f"{topic.question} {question}"
            step.note(follows=topic.question)
        matches, passages = await _search(turn, query, asked, routing, follows=follows)
        verdict = _verdict(turn, matches)
        step.note(verdict=verdict, chance=round(chance_of_best(matches), 3) if matches else 0)
        if verdict == "missing_name":
            step.note(missing=matches[0].missing)
        worded = None
        has_evidence = results or (passages and not (has_fallback and verdict == "lost"))
        if has_evidence and turn.llm.has("large") and not turn.desk.settings.answers.quotes_only:
            worded = await generate_answer(turn, question, passages, None if follows else routing.intent, results)
        if isinstance(worded, Draft):
            step.note(verdict="worded")
            draft, source = worded, next((passage for passage in passages if passage.text in worded.evidence), None)
        elif verdict == "sure" and not isinstance(worded, NoAnswerInPassages):
            draft, source = _answer(turn, query, asked, matches), matches[0].passage
        else:
            # Once a model has found no answer in them, only sections that the search favours are worth a tap.
            is_offered = verdict != "lost" and (not worded or matches[0].chance >= _WORTH_A_SECOND_LOOK)
            step.note(verdict="declined_by_model" if worded else verdict, offered=is_offered)
            return _offer(turn, query, matches) if is_offered else None
        turn.conversation.topic = make_topic(turn, query, asked, source) if source else None
        step.output(draft.text)
        return draft


async def best_section(turn: Turn, question: str, scope: Sequence[str]) -> Draft | None:
    """Shows the section within the scope that fits the question best, however unlikely it is."""
    hits = (await turn.desk.knowledge.search(question, scope=scope, language=turn.language)).hits
    if not (passage := min(hits, key=lambda hit: is_in_other_language(turn, hit), default=None)):
        return None
    chosen = ShowSection(question=question, document=passage.id, headings=passage.headings, part=_checksum(passage))
    return answer_choice(turn, chosen)


def answer_choice(turn: Turn, command: ShowSection | NoneOfThese) -> Draft:
    """Shows the section that the customer chose. The step that is recorded lets staff learn from the choice."""
    with turn.recorder.step("choose_section", command.question) as step:
        step.note(asked_in=command.asked_in)
        if isinstance(command, NoneOfThese):
            return turn.say("no_answer", "none_of_these").with_buttons(person_button(turn))
        step.note(scope=scope_of(command.document, command.headings))
        return _show_section(turn, command) or turn.say("answered", "button_lapsed")


def _show_section(turn: Turn, command: ShowSection) -> Draft | None:
    """Returns None if the section has left the documents since it was offered."""
    parts = [each for each in turn.desk.knowledge.passages([command.document]) if each.headings == command.headings]
    if not parts:
        return None
    passage = next((part for part in parts if _checksum(part) == command.part), parts[0])
    asked = lexicon_of(turn.desk).question(command.question)
    turn.conversation.topic = make_topic(turn, command.question, asked, passage)
    return _quoted(turn, asked, [passage])


async def restates_entry(turn: Turn, text: str) -> bool:
    """Whether the text is nearly a wording of a published entry, which then answers whatever intent took it."""
    if not turn.desk.knowledge.passages([f"{FAQ}*"]):
        return False
    hits = (await turn.desk.knowledge.search(text, scope=[f"{FAQ}*"], language=turn.language, limit=1)).hits
    return bool(hits) and await restatement(turn, turn.desk.fold(text), hits[0]) >= _RESTATED


async def _search(
    turn: Turn, query: str, asked: TextFeatures, routing: RouteResult, *, follows: bool
) -> tuple[list[Match], list[Passage]]:
    """Returns the matches to quote or offer, and the passages for a model, which can read any language."""
    with turn.recorder.step("search", query) as step:
        found = await find_matches(turn, query, asked, routing, follows=follows)
        matches = ranked(turn, found)
        traced = [
            {
                "id": match.passage.id,
                "heading": " > ".join(match.passage.headings),
                "scope": scope_of(*match.passage.section),
                "text": match.passage.text,
                "score": round(match.chance, 3),
                "signals": {name: round(value, 2) for name, value in match.signals.items() if value},
                "missing": match.missing,
            }
            for match in matches[:_TRACED]
        ]
        step.note(query=query, knowledge_version=turn.desk.knowledge.version, passages=traced)
        step.output([match.passage.text for match in matches])
    first = [match.passage for match in (*matches[: _SHOWN_TO_MODEL - 1], *sorted(found, key=lambda m: -m.log_odds))]
    return matches, list({passage.text: passage for passage in first}.values())[:_SHOWN_TO_MODEL]


def _verdict(turn: Turn, matches: Sequence[Match]) -> str:
    if not _worth_offering(matches):
        return "lost"
    if matches[0].missing:
        return "missing_name"
    return "sure" if chance_of_best(matches) >= turn.desk.settings.knowledge.min_confidence else "unsure"


def _answer(turn: Turn, question: str, asked: TextFeatures, matches: Sequence[Match]) -> Draft:
    """Quotes the best section, with a second one if that gives the other of two things asked for."""
    lexicon, (best, *others) = lexicon_of(turn.desk), _close(matches)
    left = asked.kinds - lexicon.passage(best.passage).kinds
    if left and left != asked.kinds:
        for other in others[:_RUNNERS_UP]:
            if (
                not other.missing
                and other.passage.id == best.passage.id
                and left <= lexicon.passage(other.passage).kinds
            ):
                return _quoted(turn, asked, [best.passage, other.passage])
    likely = [match for match in others if not match.missing][:_RUNNERS_UP]
    return _quoted(turn, asked, [best.passage]).with_buttons(*_buttons(turn, question, likely))


def _offer(turn: Turn, question: str, matches: Sequence[Match]) -> Draft:
    none = offer_button(
        turn, turn.label("button_none"), NoneOfThese(question=question, asked_in=turn.recorder.trace_id)
    )
    return turn.say("asked", "which_section").with_buttons(*_buttons(turn, question, _worth_offering(matches)), none)


def _worth_offering(matches: Sequence[Match]) -> list[Match]:
    """Returns the likeliest sections, and then those of a likely intent, even if they share none of its words."""
    close = _close(matches) if matches and matches[0].chance >= _WORTH_OFFERING else []
    expected = [match for match in matches if match.signals.get("expected", 0) >= _LIKELY_INTENT**2]
    return [*close, *(match for match in expected if match not in close)][:_OFFERED]


def _close(matches: Sequence[Match]) -> list[Match]:
    return [match for match in matches if match.log_odds >= matches[0].log_odds - _CLOSE]


def _buttons(turn: Turn, question: str, matches: Sequence[Match]) -> list[Button]:
    """A short heading, such as "Notes", or one that two sections share, is labelled with the heading above it."""
    buttons, titles = [], [title_of(match.passage) for match in matches]
    for title, passage in zip(titles, (match.passage for match in matches), strict=True):
        is_clear = len(title.encode()) >= _TELLING_LABEL and titles.count(title) == 1
        above = passage.path[-2] if len(passage.path) > 1 and not is_clear else ""
        label = " › ".join(filter(None, (clipped(above, _LABEL // 2), title))) or passage.text
        command = ShowSection(
            question=question,
            asked_in=turn.recorder.trace_id,
            document=passage.id,
            headings=passage.headings,
            part=_checksum(passage),
        )
        buttons.append(offer_button(turn, in_script(turn, clipped(label, _LABEL)), command))
    return buttons


def _checksum(passage: Passage) -> int:
    return crc32(passage.text.encode())


def _quoted(turn: Turn, asked: TextFeatures, passages: Sequence[Passage]) -> Draft:
    lexicon, page = lexicon_of(turn.desk), turn.desk.knowledge.passages([passages[0].id])
    room = ROOM[(passages[0].language or turn.language)[:2]] // len(passages)
    excerpts = [excerpt(lexicon, asked, passage, page, room) for passage in passages]
    lines = [in_script(turn, each.text) for each in excerpts]
    if is_in_other_language(turn, passages[0]):
        lines.insert(0, turn.desk.wording.say("only_in_another_language", turn.language))
    return Draft(
        outcome="answered",
        text="\n\n".join(lines),
        details=(in_script(turn, excerpts[0].rest) or None) if len(excerpts) == 1 else None,
        sources=(passages[0].id,),
        evidence=tuple(text for each in excerpts for shown in each.passages for text in (shown.text, *shown.path[-1:])),
    )
