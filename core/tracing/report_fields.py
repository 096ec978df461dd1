"""The facts that reports need from a trace. They are stored beside it, so that no report has to parse a trace."""

import re
from collections.abc import Mapping
from typing import Literal

from core.base.labels import Tier
from core.tracing.trace import Trace

TurnKind = Literal["request", "chat", "thanks", "solved", "rating", "staff"]
"""What started a turn. `chat` is any message that asks for nothing, and `staff` is a staff action."""

_COSTLIEST_FIRST: tuple[Tier, ...] = ("llm", "vector", "rule", "cache")
_ASIDES = ("chat", "show_more", "back_out", "withdraw", "sign_in")
_STAFF_EVENT = re.compile(r"\[staff: \w+\]")
_GRUDGING = re.compile(r"\b(?:anyway|nothing|but|no|not)\b|n['’]t|[还還]是|算了|不[过過用]|但|[没沒]用", re.IGNORECASE)
_POLITE = r"(?:[^\w?？]|ok(?:ay)?|great|thanks|thank you|never mind|好的|不用了|[谢謝]{2}[你您]?|[多感][谢謝])*"
_SOLVED = re.compile(
    rf"""{_POLITE}(?:
        (?:(?:it|that|this|all|i|(?:the\ |my\ )?(?:problem|issue))(?:['’]s|['’]ve|\ is|\ has\ been|\ have)?\ )?
        (?:(?:re)?solved|sorted|fixed|work(?:ed|s))(?:\ (?:it|out|now|myself|my\ problem))*
      | 我?(?:[问問][题題])?(?:已[经經]?|自己|都)*(?:解[决決]|搞定|搞掂|弄好)[了啦咗喇]*
    ){_POLITE}""",
    re.IGNORECASE | re.VERBOSE,
)
"""This must match the whole message, so that "not solved" and "is it fixed?" never count."""
_LONGEST_SOLVED = 80


def tier_of(trace: Trace) -> Tier | None:
    """Returns the costliest routing tier that the turn used, or None if nothing was routed, as for a button press."""
    if any(step.name == "understand" and step.notes.get("by") == "model" for step in trace.steps):
        return "llm"
    used = {step.notes.get("tier") for step in trace.steps if step.name == "route"}
    return next((tier for tier in _COSTLIEST_FIRST if tier in used), None)


def kind_of(trace: Trace) -> TurnKind:
    commands = [each for step in trace.steps if step.name == "understand" for each in step.notes.get("commands", ())]
    if not commands and _STAFF_EVENT.fullmatch(trace.input):
        return "staff"
    if len(trace.input) <= _LONGEST_SOLVED and _SOLVED.fullmatch(trace.input):
        return "solved"
    if any(command.get("do") == "rate" for command in commands):
        return "rating"
    if not (commands and all(_asks_nothing(command, trace) for command in commands)):
        return "request"
    is_grateful = any(command.get("reply") in ("thanks", "praise") for command in commands)
    return "thanks" if is_grateful and not _GRUDGING.search(trace.input) else "chat"


def _asks_nothing(command: Mapping[str, object], trace: Trace) -> bool:
    if command.get("do") == "say":
        return not command.get("intent")
    if command.get("do") in ("yes", "no"):
        return trace.outcome == "answered" and not trace.intent
    return command.get("do") in _ASIDES
