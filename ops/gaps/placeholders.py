"""Replaces personal details in a conversation with placeholders such as `[NAME]`."""

import re
from collections.abc import Iterable

from core.desk.desk import DeskFiles
from core.text.masking import mask
from core.text.scripts import HAN
from core.tracing.trace import Trace
from ops.scenarios.anonymiser import Anonymiser

PLACEHOLDER = re.compile(r"\[[A-Z][A-Z0-9_]+\](?!\()")

_PROPER = r"[A-Z][a-z]+(?:[ -][A-Z][a-z]+){0,2}"
_NAMED = re.compile(
    rf"(?i:\bmy name(?: is|'s)) ({_PROPER}|[a-z]+)"
    rf"|(?i:\b(?:mr|mrs|ms|miss|dr)\b)\.? ({_PROPER})"
    rf"|(?i:\b(?:hi|hello|hey|dear|this is|i'm|i am)) ({_PROPER})(?= *(?:[,.!]|$)| from | here)"
    rf"|(?:我叫|我姓|我的名字[叫是])([{HAN}]{{1,3}})(?![{HAN}])",
    re.MULTILINE,
)
_TITLED = re.compile(rf"(?![位個个的是])[{HAN}](?:先生|小姐|女士)|\b(?i:mr|mrs|ms|miss|dr)\.? \[NAME\]")
_LONG_CODE = re.compile(r"(?<![A-Za-z0-9/=.-])[A-Z]{0,4}\d{8,}[A-Z]{0,2}(?![A-Za-z0-9])")


class Masker:
    """Masks text. It first learns the details in the whole conversation, because staff repeat them in their replies."""

    def __init__(self, desk: DeskFiles, traces: Iterable[Trace], names: Iterable[str], records: Iterable[str] = ()):
        self._anonymiser = anonymiser = Anonymiser(desk)
        for name in names:
            self._learn_name(name)
        for record in records:
            anonymiser.learn_value(desk.settings.identity.record, record)
        for trace in traces:
            self.learn(trace.input)
            for step in trace.steps:
                if step.name == "tool":
                    anonymiser.learn_data([step.notes.get("arguments"), step.notes.get("result")])
                # A bare "1357" can be recognised as personal only from the value that it was used to set.
                for command in step.notes.get("commands", ()):
                    if command["do"] == "set_value":
                        anonymiser.learn_data({command["name"]: command["reading"]["value"]})

    def learn(self, text: str) -> None:
        self._anonymiser.learn_message(text, None)
        for match in _NAMED.finditer(text):
            self._learn_name(match[match.lastindex or 0])

    def __call__(self, text: str) -> str:
        self.learn(text)
        text = self._anonymiser.masked(mask(text))
        return _LONG_CODE.sub("[NUMBER]", _TITLED.sub("[NAME]", text))

    def _learn_name(self, name: str) -> None:
        for written in (name, name.title()):
            self._anonymiser.learn_name(written)


def without_placeholders(text: str) -> str:
    """Removes the placeholders, which would make different questions look similar."""
    return " ".join(PLACEHOLDER.sub(" ", text).split())
