"""Reads a choice that no rule found, with the classifier of its options."""

from core.state.scan import Reading
from core.state.turn import Turn

EXPLICIT_CHANCE = 0.8
"""At or above this probability, the customer counts as having stated the option explicitly."""
_UNRIVALLED, _NO_RIVAL = 0.6, 0.07
"""The threshold drops to the first number when all other options together stay below the second."""
_WORTH_TRYING = 0.15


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
