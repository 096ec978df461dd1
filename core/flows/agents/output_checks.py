"""The checks that an agent's answers and questions must pass before they reach the customer."""

import re
from collections.abc import Iterator, Sequence

from core.answers.llm_answer import answer_problem, in_script
from core.base.templates import escape_markdown
from core.desk.knowledge import Passage
from core.flows.agents.moves import Answer
from core.flows.agents.run import AgentRun
from core.flows.agents.tool_selection import content_words
from core.replies.claims import is_from_another_row, makes_claim, question_problem
from core.replies.figures import claimed_figures
from core.replies.grounding import grounding_problem, is_quoted, unsupported_figure
from core.state.draft import Draft
from core.state.intents import SURE
from core.state.turn import Turn
from core.text.sentences import sentences

_LEAST_SHARED = 0.6
"""The least share of a sentence's words that must occur in the passages that it paraphrases."""


async def check_agent_answer(work: AgentRun, thought: str, answer: Answer) -> Draft | str:
    """Returns the answer as a draft that may be sent, or the reason for rejecting it."""
    turn, text = work.turn, answer.answer.strip()
    evidence = tuple(each for each in work.evidence if any(is_quoted(quote, each) for quote in answer.quotes))
    passages = list(dict.fromkeys(each for seen in work.seen for each in seen.passages if each.text in evidence))
    with turn.recorder.step("check answer", text) as step:
        step.note(thought=thought, quotes=answer.quotes)
        why = grounding_problem(text, answer.quotes, evidence)
        if turn.desk.settings.answers.quotes_only:
            text = " ".join(_quoted_sentences(answer.quotes, passages))
            why = why or (None if text else "it must quote a passage")
        else:
            why = why or unsupported_figure(text, answer.quotes) or answer_problem(turn, text)
            for sentence in (each for each in sentences(text) if not _is_verbatim(each, passages)):
                why = (
                    why
                    or await _check_no_verdict(turn, sentence)
                    or _check_supported(work, sentence, answer, evidence, passages)
                )
        if why:
            step.fail(f"rejected: {why}")
            return why
        step.output(text)
    sources = tuple(dict.fromkeys(passage.id for passage in passages))
    return Draft(outcome="answered", text=escape_markdown(in_script(turn, text)), sources=sources, evidence=evidence)


async def check_agent_question(work: AgentRun, question: str) -> str | None:
    turn, text = work.turn, question.strip()
    if not work.agent.asks or turn.desk.settings.answers.quotes_only:
        return "you may put no questions"
    if why := question_problem(turn.desk, text):
        return why
    if any(is_quoted(text, said) for said in work.heard):
        return "it is the customer's own question"
    return unsupported_figure(text, work.evidence) or answer_problem(turn, text)


def _quoted_sentences(quotes: Sequence[str], passages: Sequence[Passage]) -> Iterator[str]:
    for sentence in (each for passage in passages for each in sentences(passage.text)):
        if any(is_quoted(quote, sentence) or is_quoted(sentence, quote) for quote in quotes):
            yield sentence


def _is_verbatim(sentence: str, passages: Sequence[Passage]) -> bool:
    written = (each for passage in passages for each in sentences(passage.text))
    return any(is_quoted(sentence, each) and is_quoted(each, sentence) for each in written)


async def _check_no_verdict(turn: Turn, sentence: str) -> str | None:
    """Returns an objection if the sentence reports a change or gives a verdict, which only a flow may do.

    That includes any sentence that the router confidently assigns to a flow that changes something.
    """
    if not makes_claim(turn.desk, sentence, "actions", "reports", "verdicts"):
        routing = await turn.desk.router.route(sentence)
        flow = turn.desk.intent(routing.intent).flow if routing.confidence >= SURE else None
        if not (flow and turn.desk.flows[flow].changes):
            return None
    return "it reports a change or rules on the customer's case. Copy the document's own sentence, or hand over"


def _check_supported(
    work: AgentRun, sentence: str, answer: Answer, evidence: Sequence[str], passages: Sequence[Passage]
) -> str | None:
    """Returns an objection if the quoted evidence does not support the sentence, even though the quotes are real."""
    desk, english = work.turn.desk, work.language == "en"
    words = content_words(desk.cues.rest(desk.fold(sentence)))
    shared = words & content_words(desk.fold(" ".join(evidence)))
    if len(passages) < len(evidence):
        anchored = shared or list(claimed_figures(sentence))
        return _check_row_figures(work, sentence) if anchored else "a sentence has nothing to do with the quotes"
    if all((passage.language == "en") != english for passage in passages if passage.language) and any(
        passage.language for passage in passages
    ):
        return None  # A translation shares no words with its source.
    if len(shared) < _LEAST_SHARED * len(words):
        return "a sentence says what the passages don't. Keep to their words"
    source = max(
        _quoted_sentences(answer.quotes, passages),
        key=lambda each: len(words & content_words(desk.fold(each))),
        default="",
    )
    denials = {
        desk.cues.has(desk.fold(re.sub(r"(?i)cannot|n['’]t", " not", x)), "negation") for x in (sentence, source)
    }
    return "a sentence adds or drops a negation" if len(denials) > 1 else None


def _check_row_figures(work: AgentRun, sentence: str) -> str | None:
    """Returns an objection if the sentence names rows of a list but gives another row's figure, such as its price."""
    lists = [each for each in work.seen if each.kind == "result" and isinstance(each.content, list)]
    rows = [row for each in lists if isinstance(each.content, list) for row in each.content]
    others = [text for each in work.seen if each not in lists for text in each.evidence]
    return "a figure belongs to another row" if is_from_another_row(work.turn.desk, sentence, rows, others) else None
