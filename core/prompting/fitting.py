"""Chooses what a prompt holds when it can't hold everything."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.models.fencing import fence
from core.prompting.brief import ESSENTIAL, Block
from core.prompting.tokens import shortened, tokens_in

_LEAST_WHEN_CUT = 30


class TooLarge(Exception):
    """Even the essential blocks don't fit."""


@dataclass(frozen=True)
class Fitted:
    text: str
    shortened: tuple[str, ...]
    left_out: tuple[str, ...]
    """The labels of the blocks that were left out, for the trace."""


def fit(blocks: Sequence[Block], room: int) -> Fitted:
    """Fits blocks into `room` tokens: the essential ones, then the rest by importance. They keep their given order."""
    given = {place: block for place, block in enumerate(blocks) if block.text.strip()}
    shown = _essentials({place: block for place, block in given.items() if block.importance == ESSENTIAL}, room)
    room -= sum(_size(given[place], text) for place, text in shown.items())
    for place in sorted(given.keys() - shown.keys(), key=lambda place: (-given[place].importance, place)):
        for text in filter(None, (given[place].text, given[place].shorter)):
            if (size := _size(given[place], text)) <= room:
                shown[place], room = text, room - size
                break
    return Fitted(
        "\n\n".join(fence(given[place].label, shown[place]) for place in sorted(shown)),
        shortened=tuple(given[place].label for place, text in shown.items() if text != given[place].text),
        left_out=tuple(block.label for place, block in given.items() if place not in shown),
    )


def _essentials(blocks: dict[int, Block], room: int) -> dict[int, str]:
    """Shrinks the essential blocks to fit, largest first. It tries their shorter forms before it cuts any text."""
    shown = {place: block.text for place, block in blocks.items()}

    def excess() -> int:
        return sum(_size(blocks[place], text) for place, text in shown.items()) - room

    def largest_first() -> list[int]:
        return sorted(shown, key=lambda place: -tokens_in(shown[place]))

    if excess() <= 0:
        return shown
    for place in largest_first():
        if blocks[place].shorter and excess() > 0:
            shown[place] = blocks[place].shorter
    while (over := excess()) > 0:
        cuttable = [place for place in largest_first() if blocks[place].may_cut]
        if not cuttable or (size := tokens_in(shown[cuttable[0]])) <= _LEAST_WHEN_CUT:
            raise TooLarge(f"what it must hold is {over} tokens over the cap")
        shown[cuttable[0]] = shortened(shown[cuttable[0]], max(size - over, size // 2, _LEAST_WHEN_CUT))
    return shown


def _size(block: Block, text: str) -> int:
    return tokens_in(fence(block.label, text)) + 1
