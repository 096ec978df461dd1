"""Has a model compose the answer from passages and the results of read tools, and checks what it wrote."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field, JsonValue
from pydantic_core import to_json

from core.answers.lexicon import lexicon_of
from core.base.schema import Frozen
from core.desk.knowledge import Passage
from core.llm.prompt_parts import ESSENTIAL, HIGH, MEDIUM, PromptBlock, PromptParts, customer_block
from core.llm.tool_results import abridged, result_block
from core.memory.prompt_context import context_blocks
from core.memory.redaction import redacted_text
from core.replies.arithmetic import BadSum, results_of
from core.replies.claims import is_from_another_row, makes_claim, question_problem, set_names_and_own_figures_aside
from core.replies.figures import claimed_figures
from core.replies.grounding import is_quoted, quote_problem, unsupported_figure
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import detect_language
from core.text.scripts import HAN, change_script
from core.text.sentences import sentences

_LONGEST = 1000
"""In Latin characters. A Chinese character counts as three."""
_ROWS_SHOWN, _MOST_SUMS, _MOST_TOKENS = 12, 6, 900


@dataclass(frozen=True)
class LookedUp:
    tool: str
    result: JsonValue
    is_personal: bool


class Composed(Frozen):
    passages_answer: bool
    quotes: tuple[str, ...] = ()
    sums: tuple[str, ...] = Field(default=(), max_length=_MOST_SUMS)
    answer: str = ""
    question: str = ""
    needs_staff: bool = False


class NoAnswerInPassages:
    """The model read the evidence, and found no answer in it."""


class _Rejected(Exception):
    pass


async def generate_answer(
    turn: Turn, question: str, passages: Sequence[Passage], intent: str | None, results: Sequence[LookedUp] = ()
) -> Draft | NoAnswerInPassages | None:
    """Returns None if no model gave anything that can be trusted.

    A draft with the outcome `handoff` asks the caller to fetch a person, and its text may be empty.
    """
    with turn.recorder.step("word_answer", question) as step:
        parts = await _prompt(turn, question, passages, intent, results)
        if (reply := await turn.llm.ask("large", "answer", parts, Composed)) is None:
            return None
        text, asks = reply.answer.strip(), reply.question.strip()
        if not (reply.passages_answer or reply.quotes or text or asks or reply.needs_staff):
            return NoAnswerInPassages()
        quoted = [each for each in passages if any(is_quoted(quote, _with_heading(each)) for quote in reply.quotes)]
        evidence = (*map(_with_heading, quoted), *(to_json(each.result).decode() for each in results))
        try:
            if text or not (asks or reply.needs_staff):
                _check_answer(turn, reply, evidence, results)
            if asks and (why := _question_problem(turn, asks, [*map(_with_heading, passages), *evidence])):
                if not text:
                    raise _Rejected(why)
                asks = ""
        except (_Rejected, BadSum) as problem:
            step.fail(f"rejected: {problem}")
            return None
        step.note(quotes=reply.quotes, sums=reply.sums)
        step.output(shown := "\n\n".join(filter(None, (text, "" if reply.needs_staff else asks))))
        return Draft(
            outcome="handoff" if reply.needs_staff else "answered" if text else "asked",
            text=in_script(turn, shown),
            sources=tuple(dict.fromkeys(passage.id for passage in quoted)) if text else (),
            evidence=(*(passage.text for passage in quoted), *evidence[len(quoted) :]),
        )


def _with_heading(passage: Passage) -> str:
    return f"{' > '.join(passage.headings) or passage.title}\n{passage.text}"


def _heard(turn: Turn) -> list[str]:
    return [redacted_text(turn), *(each.discreet or each.customer for each in turn.conversation.recent)]


def _check_answer(turn: Turn, reply: Composed, evidence: Sequence[str], results: Sequence[LookedUp]) -> None:
    """Raises `_Rejected` or `BadSum` unless the evidence supports the answer."""
    desk, text, heard = turn.desk, reply.answer.strip(), _heard(turn)
    if not reply.passages_answer:
        raise _Rejected("it gives an answer, and says that there is none")
    # A result is evidence as a whole, so only an answer from passages alone must quote.
    if (reply.quotes or not results) and (why := quote_problem(reply.quotes, evidence)):
        raise _Rejected(why)
    rest, own_figures = set_names_and_own_figures_aside(desk, text, heard)
    computed = results_of(reply.sums, [*evidence, *own_figures], heard)
    backed = [*computed, *(each.partition("=")[0] for each in reply.sums)]
    if why := unsupported_figure(rest, [*evidence, *backed]) or answer_problem(turn, text):
        raise _Rejected(why)
    about_a_record = ("reports", "verdicts") if any(each.is_personal for each in results) else ()
    if makes_claim(desk, text, "actions", *about_a_record):
        raise _Rejected("it reports a change, or rules on the customer's own case")
    rows = [row for each in results if isinstance(each.result, list) for row in each.result]
    lists = {to_json(each.result).decode() for each in results if isinstance(each.result, list)}
    others = [*(each for each in evidence if each not in lists), *backed, *own_figures]
    if any(is_from_another_row(desk, sentence, rows, others) for sentence in sentences(text)):
        raise _Rejected("a figure belongs to another row")
    if _is_unrelated(turn, text, "\n".join(evidence if results else reply.quotes)):
        raise _Rejected("it has no word in common with its quotes")


def _question_problem(turn: Turn, text: str, evidence: Sequence[str]) -> str | None:
    rest, _ = set_names_and_own_figures_aside(turn.desk, text, _heard(turn))
    return question_problem(turn.desk, text) or unsupported_figure(rest, evidence) or answer_problem(turn, text)


def _is_unrelated(turn: Turn, text: str, quoted: str) -> bool:
    """A true quote must not carry an answer about something else. A translation's words can't be compared."""
    lexicon = lexicon_of(turn.desk)
    said, held = lexicon.question(text), lexicon.text(quoted)
    if not said.words or any(claimed_figures(text)) or (detect_language(quoted) == "en") != (turn.language == "en"):
        return False
    return not (any(map(held.says, said.words)) or said.places & held.places)


def in_script(turn: Turn, text: str) -> str:
    return text if turn.language == "en" else change_script(text, traditional=turn.language == "zh-Hant")


async def _prompt(
    turn: Turn, question: str, passages: Sequence[Passage], intent: str | None, results: Sequence[LookedUp]
) -> PromptParts:
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    own = turn.desk.intent(intent).prompt or "answer"
    instruction = "\n\n".join(turn.desk.instructions.render(name, **names) for name in (own, "answer_rules"))
    found = [
        PromptBlock("passage", _with_heading(each), MEDIUM if rank or results else ESSENTIAL)
        for rank, each in enumerate(passages)
    ]
    for each in results:
        whole = to_json({each.tool: abridged(each.result, each.tool, _ROWS_SHOWN)}).decode()
        found.append(PromptBlock("result", whole, HIGH, shorter=result_block(each.tool, each.result).text))
    blocks = [*found, *await context_blocks(turn, question), customer_block(question, "question")]
    return PromptParts(instruction, blocks, _MOST_TOKENS)


def answer_problem(turn: Turn, text: str) -> str | None:
    if not text or len(text) + 2 * len(re.findall(f"[{HAN}]", text)) > _LONGEST:
        return "it is empty or too long"
    if (detect_language(text, so_far=turn.language) == "en") != (turn.language == "en"):
        return "it is in another language"
    return None
