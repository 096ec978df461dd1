"""Keeps personal data out of logs and prompts."""

import re
from collections import Counter
from collections.abc import Callable
from typing import get_args

from core.text.personal import Kind, personal_data

# Models drop the brackets, widen them or escape them for Markdown.
_PLACEHOLDER = re.compile(rf"(?:\\?[\[【［]|\b)({'|'.join(get_args(Kind))})\\?_(\d+)(?:\\?[\]】］]|\b)", re.ASCII)


class UnknownPlaceholder(Exception):
    """A text holds a placeholder that was never handed out."""


def _replaced(text: str, replacement: Callable[[str, str], str]) -> str:
    pieces, position = [], 0
    for start, end, kind in personal_data(text):
        pieces += [text[position:start], replacement(kind, text[start:end])]
        position = end
    return "".join(pieces) + text[position:]


def mask(text: str) -> str:
    """Masks personal data irreversibly: `call 0912-345-678` becomes `call [PHONE]`."""
    return _replaced(text, lambda kind, _: f"[{kind}]")


class Masks:
    """Masks personal data reversibly. A value gets the same placeholder, such as `[PHONE_1]`, in every text."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._values: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def placeholders(self) -> list[str]:
        return list(self._values)

    def hide(self, text: str) -> str:
        # Text that only looks like a placeholder is hidden too, or it would come back as someone's real value.
        text = _PLACEHOLDER.sub(lambda match: self._placeholder(match[1], match[0]), text)
        return _replaced(text, self._placeholder)

    def restore(self, text: str) -> str:
        try:
            return _PLACEHOLDER.sub(lambda match: self._values[f"[{match[1]}_{match[2]}]"], text)
        except KeyError as error:
            raise UnknownPlaceholder(error.args[0]) from error

    def _placeholder(self, kind: str, value: str) -> str:
        if value not in self._placeholders:
            self._counts[kind] += 1
            placeholder = f"[{kind}_{self._counts[kind]}]"
            self._placeholders[value], self._values[placeholder] = placeholder, value
        return self._placeholders[value]
