"""Turns questions and answers in running text, marked "Q:" and "A:" or 问：and 答：, into sections."""

import re

_NUMBER = r"[\d一二三四五六七八九十]{0,3}"
_ASKING = rf"(?:[QＱ]|Question|[问問][题題]?|提[问問]) ?{_NUMBER}"
_ANSWERING = rf"(?:[AＡ]|Ans(?:wer)?|答[案复覆]?|回[答复覆]|解答) ?{_NUMBER}"
_BEFORE = r"^[ \t]*(?:#{1,6} |[-*] )?\**(?:\d{1,3}\\?[.、)] ?)?\**"


def _marked(marker: str) -> str:
    return rf"(?:{marker}\** ?[:：.、．]|【{marker}】[:：]?)"


_QUESTION = re.compile(rf"{_BEFORE}{_marked(_ASKING)}(.+)", re.IGNORECASE)
_ANSWER = re.compile(rf"{_BEFORE}{_marked(_ANSWERING)}(?:\*\*(?=\s|$)|\*\*(?!.*\*\*))?\s*", re.IGNORECASE)
_SAME_LINE = re.compile(rf"(?<=[?？])(?:\*\*)?\s*(?=\**{_marked(_ANSWERING)})")
_MARKER = re.compile(rf"(?:{_ASKING}|{_ANSWERING})[:：.]?", re.IGNORECASE)
_ANSWER_WITHIN = 5


def is_marker(text: str) -> bool:
    return bool(_MARKER.fullmatch(text))


def with_questions_as_headings(markdown: str) -> str:
    lines = [
        part
        for line in markdown.split("\n")
        for part in (_SAME_LINE.split(line, maxsplit=1) if _QUESTION.match(line) else [line])
    ]
    in_code = False
    for at, line in enumerate(lines):
        in_code ^= line.lstrip().startswith(("```", "~~~"))
        if in_code or not (question := _QUESTION.match(line)):
            continue
        following = lines[at + 1 : at + 1 + _ANSWER_WITHIN]
        end = next((n for n, below in enumerate(following) if _ANSWER.match(below) or _QUESTION.match(below)), None)
        if end is not None and _ANSWER.match(following[end]):
            asked = " ".join([question[1], *following[:end]])
            lines[at + 1 : at + 2 + end] = [""] * end + [_ANSWER.sub("", following[end])]
        elif question[1].rstrip("* ").endswith(("?", "？")):
            asked = question[1]  # Its answer has no marker.
        else:
            continue
        level = line.split()[0] if line.startswith("#") else "######"
        lines[at] = f"\n{level} {' '.join(asked.replace('**', '').split())}\n"
    return "\n".join(lines)
