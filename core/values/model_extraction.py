"""Extracts a value that no rule found, with the choice's classifier or with a language model."""

from collections.abc import Sequence

from core.base.schema import Frozen
from core.llm.prompt_parts import PromptParts, customer_block
from core.state.scan import Reading, Scan
from core.state.turn import Turn
from core.text.language import pick_language
from core.values.finder import find_values

EXPLICIT_CHANCE = 0.8
"""At or above this probability, the customer counts as having stated the option explicitly."""
_UNRIVALLED, _NO_RIVAL = 0.6, 0.07
"""The threshold drops to the first number when all other options together stay below the second."""
_WORTH_TRYING = 0.15


class Extract(Frozen):
    quote: str | None
    option: str | None = None


async def classify_choice(turn: Turn, name: str, text: str) -> Reading | None:
    """Returns the likeliest option with its calibrated probability and its runners-up, or None if there is none."""
    classifier = turn.desk.choosers.get(name)
    if not classifier or not text:
        return None
    with turn.recorder.step("classify", text) as step:
        chances = (await classifier.predict(turn.desk.fold(text))).chances
        step.note(value=name, text=text, chances={str(option): round(chance, 3) for option, chance in chances.items()})
    best, *others = sorted(chances, key=lambda option: -chances[option])
    if best is None:
        return None
    rivals = sum(chances[option] for option in others if option)
    return Reading(
        value=best,
        chance=chances[best],
        quote=text if chances[best] >= (_UNRIVALLED if rivals < _NO_RIVAL else EXPLICIT_CHANCE) else None,
        others=tuple(
            Reading(value=option, chance=chances[option])
            for option in others
            if option and chances[option] >= _WORTH_TRYING
        ),
        version=turn.desk.values[name].version,
    )


async def extract_with_model(turn: Turn, name: str, heard: Sequence[str]) -> Reading | None:
    """Asks a model to quote the words that give the value, and then reads the quote with the value's own rules."""
    value, said = turn.desk.values[name], "\n".join(heard)
    if not said or value.type in ("code", "last_digits") or not turn.llm.has("small"):
        return None
    instruction = turn.desk.instructions.render(
        "extract", question=pick_language(value.ask, "en"), options=list(value.options)
    )
    prompt_parts = PromptParts(instruction, [customer_block(said)], max_tokens=150, is_step=True)
    answer = await turn.llm.ask("small", "extract", prompt_parts, Extract)
    if not answer or not answer.quote or answer.quote not in said:
        return None
    if value.type == "choice":
        guess = await classify_choice(turn, name, answer.quote)
        return guess if guess and guess.value == answer.option else None
    if value.type == "text" and not value.pattern and answer.quote not in heard:
        return Reading(value=answer.quote, quote=answer.quote, version=value.version)
    scan = Scan.of(answer.quote, turn.desk.fold, turn.desk.cues)
    find_values(scan, {name: value}, wanted=[name], asked=name)
    return scan.finds[0].reading if scan.finds else None
