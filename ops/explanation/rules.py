"""Explains which of a flow's conditions decided, and with which values."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, TemplateError, nodes

from core.flows.conditions import LEFT_OUT, EvaluatedCondition
from ops.explanation.vocabulary import Vocabulary

_COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
_OPPOSITES = {"eq": "ne", "gt": "lteq", "lt": "gteq", "in": "notin"}
_OPPOSITES |= {opposite: name for name, opposite in _OPPOSITES.items()}
_MIRRORED = {"gt": "lt", "lt": "gt", "gteq": "lteq", "lteq": "gteq"}
_PREPARING = ("collect", "let")
"""The kinds of steps that only prepare values. Their conditions decide nothing that a customer sees."""
_MOST_RULES = 3


class _TooComplex(Exception):
    """The condition uses something that has no wording, such as a filter or arithmetic."""


@dataclass(frozen=True)
class _Reason:
    """One part of a condition that made it hold or fail."""

    clause: str
    pointer: str = ""
    is_limit: bool = False


def explain_rules(conditions: Sequence[EvaluatedCondition], words: Vocabulary, *, is_decided: bool) -> list[str]:
    """Returns sentences on the limits that were kept and, if the flow got to a decision, on what decided it."""
    tried = [each for each in conditions if each.step not in _PREPARING]
    held = [reason for each in [each for each in tried if each.held][-_MOST_RULES:] for reason in _reasons(each, words)]
    failed = [reason for each in tried if not each.held for reason in _reasons(each, words)]
    deciding = {reason.pointer for reason in held if is_decided}
    limits = [reason.clause for reason in failed if reason.is_limit and reason.pointer not in deciding][-_MOST_RULES:]
    sentences = [words.say("checked", facts=words.listed(limits, "and"))] if limits else []
    if is_decided and held:
        # A later test of the same value is the more exact one: "shipped" says more than "not paid".
        latest = {reason.pointer or reason.clause: reason.clause for reason in held}
        sentences.append(words.say("decided", facts=words.listed(latest.values(), "and")))
    elif is_decided and failed and not limits:
        sentences.append(words.say("no_exception"))
    return sentences


def _reasons(evaluated: EvaluatedCondition, words: Vocabulary) -> list[_Reason]:
    try:
        tree = next(Environment().parse(f"{{{{ ({evaluated.condition}) }}}}").find_all(nodes.Expr))
        held, reasons = _evaluate(tree, evaluated.values, words)
        if held == evaluated.held:
            return reasons
    except (_TooComplex, TemplateError, TypeError):
        pass
    rule = words.say("rule_held" if evaluated.held else "rule_failed", rule=evaluated.condition)
    return [_Reason(rule), *(_Reason(words.fact(*each), each[0]) for each in evaluated.values.items())]


def _evaluate(node: nodes.Node, values: Mapping[str, object], words: Vocabulary) -> tuple[bool, list[_Reason]]:
    """Returns whether a part of a condition held, and only the reasons that made it so."""
    match node:
        case nodes.Not():
            held, reasons = _evaluate(node.node, values, words)
            return not held, reasons
        case nodes.And() | nodes.Or():
            left, first = _evaluate(node.left, values, words)
            if left == isinstance(node, nodes.Or):
                return left, first
            right, second = _evaluate(node.right, values, words)
            return right, first + second if right == left else second
        case nodes.Compare(ops=[only]):
            return _compare(node.expr, only.op, only.expr, values, words)
    if (pointer := _pointer(node)) not in values:
        raise _TooComplex
    return bool(values[pointer]), [_Reason(words.fact(pointer, values[pointer]), pointer)]


def _compare(
    left: nodes.Expr, test: str, right: nodes.Expr, values: Mapping[str, object], words: Vocabulary
) -> tuple[bool, list[_Reason]]:
    sides = _value(left, values), _value(right, values)
    held = _COMPARISONS[test](*sides)
    test, (value, other) = test if held else _OPPOSITES[test], sides
    if not (pointer := _pointer(left)):
        pointer, test, value, other = _pointer(right), _MIRRORED.get(test, test), other, value
    if not pointer:
        raise _TooComplex
    fact = words.fact(pointer, value)
    if test in ("eq", "in") or not other or other is True:  # "Stock is 5" needs no "the limit is 0".
        return held, [_Reason(fact, pointer)]
    is_limit = test in _MIRRORED
    return held, [
        _Reason(words.say(test if is_limit else "ne", fact=fact, other=words.value(other)), pointer, is_limit)
    ]


def _value(node: nodes.Expr, values: Mapping[str, object]) -> object:
    if (pointer := _pointer(node)) in values and values[pointer] != LEFT_OUT:
        return values[pointer]
    try:
        return node.as_const()
    except nodes.Impossible as error:
        raise _TooComplex from error


def _pointer(node: nodes.Node) -> str:
    match node:
        case nodes.Name():
            return node.name
        case nodes.Getattr() if owner := _pointer(node.node):
            return f"{owner}.{node.attr}"
    return ""
