"""Has a model word the answer, and checks what it wrote."""

from collections.abc import Sequence

from core.answers.knowledge import Passage
from core.answers.lexicon import lexicon_of
from core.answers.quoting import TOTAL_SIZE, size
from core.context import Turn
from core.frozen import Frozen
from core.prompting.brief import ESSENTIAL, MEDIUM, Block, Brief, customer_said
from core.prompting.context import context_of
from core.replies.draft import Draft
from core.replies.grounding import ungrounded
from core.replies.grounding.figures import claimed
from core.replies.grounding.quotes import is_quoted
from core.text.language import detect
from core.text.scripts import change_script


class Worded(Frozen):
    passages_answer: bool
    quotes: tuple[str, ...] = ()
    answer: str = ""


class Declined:
    """The model read the passages, and found no answer in them."""


async def worded(turn: Turn, question: str, passages: Sequence[Passage], intent: str | None) -> Draft | Declined | None:
    """None if no model gave anything that can be trusted."""
    with turn.recorder.step("word_answer", question) as step:
        reply = await turn.asker.ask("large", "answer", await _brief(turn, question, passages, intent), Worded)
        if reply is None:
            return None
        if not (reply.passages_answer or reply.quotes or reply.answer.strip()):
            return Declined()
        if not reply.passages_answer:
            step.fail("rejected: it gives an answer, and says that there is none")
            return None
        quoted = [passage for passage in passages if any(is_quoted(quote, passage.text) for quote in reply.quotes)]
        evidence = tuple(passage.text for passage in quoted)
        text = reply.answer.strip()
        if why := ungrounded(text, reply.quotes, evidence) or unfit(turn, text) or _unrelated(turn, text, reply.quotes):
            step.fail(f"rejected: {why}")
            return None
        step.note(quotes=reply.quotes)
        step.output(text)
        sources = tuple(dict.fromkeys(passage.id for passage in quoted))
        return Draft(outcome="answered", text=in_script(turn, text), sources=sources, evidence=evidence)


def _unrelated(turn: Turn, text: str, quotes: Sequence[str]) -> str | None:
    """A true quote must not carry an answer about something else. A translation's words can't be compared."""
    lexicon, quoted = lexicon_of(turn.desk), "\n".join(quotes)
    said, held = lexicon.asked(text), lexicon.held(quoted)
    if not said.words or any(claimed(text)) or (detect(quoted) == "en") != (turn.language == "en"):
        return None
    shares = any(lexicon.implies(held, word) for word in said.words) or any(map(held.covers, said.mentions))
    return None if shares else "it has no word in common with its quotes"


def in_script(turn: Turn, text: str) -> str:
    return text if turn.language == "en" else change_script(text, traditional=turn.language == "zh-Hant")


async def _brief(turn: Turn, question: str, passages: Sequence[Passage], intent: str | None) -> Brief:
    own = turn.desk.intents[intent].prompt if intent in turn.desk.intents and intent else None
    names = {"desk": turn.label("desk_name"), "language": turn.label("language_name")}
    instruction = "\n\n".join(
        turn.desk.instructions.render(name, **names) for name in (own or "answer", "answer_rules")
    )
    found = [
        Block("passage", f"{' > '.join(each.headings) or each.title}\n{each.text}", MEDIUM if rank else ESSENTIAL)
        for rank, each in enumerate(passages)
    ]
    return Brief(instruction, [*found, *await context_of(turn, question), customer_said(question, "question")])


def unfit(turn: Turn, text: str) -> str | None:
    if not text or size(text) > TOTAL_SIZE:
        return "it is empty or too long"
    if (detect(text, so_far=turn.language) == "en") != (turn.language == "en"):
        return "it is in another language"
    return None
