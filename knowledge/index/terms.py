"""Splits text into search terms: Chinese characters, singly and in pairs, and the stems of other words.

`spell` first stems the folded text and puts spaces around its words, so that `term in spelled` tests for a term.
"""

import re
from operator import add

from core.text.scripts import HAN
from core.text.words import stem

_RUN = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)?|[^\W\d_{HAN}]+")
_HAN = re.compile(f"[{HAN}]")


def spell(folded: str) -> str:
    return f" {' '.join(stem(run) if run.isascii() else run for run in _RUN.findall(folded))} "


def terms(spelled: str) -> list[str]:
    found: list[str] = []
    for run in spelled.split():
        if _HAN.match(run):
            found += run
            found += map(add, run, run[1:])
        else:
            found.append(f" {run} ")
    return found


def is_pair(term: str) -> bool:
    return len(term) == 2
