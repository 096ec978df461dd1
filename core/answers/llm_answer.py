"""Has a model word the answer, and checks what it wrote."""

import re
from collections.abc import Sequence

from core.answers.lexicon import lexicon_of
from core.base.schema import Frozen
from core.desk.knowledge import Passage
from core.llm.prompt_parts import ESSENTIAL, MEDIUM, PromptBlock, PromptParts, customer_block
from core.memory.prompt_context import context_blocks
from core.replies.figures import claimed_figures
from core.replies.grounding import grounding_problem, is_quoted
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import detect_language
from core.text.scripts import HAN, change_script

_LONGEST = 720
"""In Latin characters. A Chinese character counts as three."""


class Worded(Frozen):
    passages_answer: bool
    quotes: tuple[str, ...] = ()
    answer: str = ""


class NoAnswerInPassages:
    """The model read the passages, and found no answer in them."""


async def generate_answer(
    turn: Turn, question: str, passages: Sequence[Passage], intent: str | None
) -> Draft | NoAnswerInPassages | None:
    """None if no model gave anything that can be trusted."""
    with turn.recorder.step("word_answer", question) as step:
        reply = await turn.llm.ask("large", "answer", await _brief(turn, question, passages, intent), Worded)
        if reply is None:
            return None
        if not (reply.passages_answer or reply.quotes or reply.answer.strip()):
            return NoAnswerInPassages()
        if not reply.passages_answer:
            step.fail("rejected: it gives an answer, and says that there is none")
            return None
        quoted = [passage for passage in passages if any(is_quoted(quote, passage.text) for quote in reply.quotes)]
        evidence = tuple(passage.text for passage in quoted)
        text = reply.answer.strip()
        if (
            why := grounding_problem(text, reply.quotes, evidence)
            or answer_problem(turn, text)
            or _unrelated(turn, text, reply.quotes)
        ):
            step.fail(f"rejected: {why}")
            return None
        step.note(quotes=reply.quotes)
        step.output(text)
        sources = tuple(dict.fromkeys(passage.id for passage in quoted))
        return Draft(outcome="answered", text=in_script(turn, text), sources=sources, evidence=evidence)


def _unrelated(turn: Turn, text: str, quotes: Sequence[str]) -> str | None:
    """A true quote must not carry an answer about something else. A translation's words can't be compared."""
    lexicon, quoted = lexicon_of(turn.desk), "\n".join(quotes)
    said, held = lexicon.question(text), lexicon.text(quoted)
    if not said.words or any(claimed_figures(text)) or (detect_language(quoted) == "en") != (turn.language == "en"):
        return None
    shares = any(map(held.says, said.words)) or said.places & held.places
    return None if shares else "it has no word in common with its quotes"


def in_script(turn: Turn, text: str) -> str:
    return text if turn.language == "en" else change_script(text, traditional=turn.language == "zh-Hant")


async def _brief(turn: Turn, question: str, passages: Sequence[Passage], intent: str | None) -> PromptParts:
    own = turn.desk.intents[intent].prompt if intent in turn.desk.intents and intent else None
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    instruction = "\n\n".join(
        turn.desk.instructions.render(name, **names) for name in (own or "answer", "answer_rules")
    )
    found = [
        PromptBlock("passage", f"{' > '.join(each.headings) or each.title}\n{each.text}", MEDIUM if rank else ESSENTIAL)
        for rank, each in enumerate(passages)
    ]
    return PromptParts(
        instruction, [*found, *await context_blocks(turn, question), customer_block(question, "question")]
    )


def answer_problem(turn: Turn, text: str) -> str | None:
    if not text or len(text) + 2 * len(re.findall(f"[{HAN}]", text)) > _LONGEST:
        return "it is empty or too long"
    if (detect_language(text, so_far=turn.language) == "en") != (turn.language == "en"):
        return "it is in another language"
    return None
