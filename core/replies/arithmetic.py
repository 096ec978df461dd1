"""Works out the sums that a model's answer rests on, so that their results count as evidence."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.replies.grounding import unsupported_figure

_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = str.maketrans("×÷−", "*/-", "¥￥$,")
_LONGEST, _LARGEST_COUNT, _PER_CENT = 80, 99, 100


class BadSum(Exception):
    """A sum can't be worked out, or uses a figure from nowhere."""


class _Term(NamedTuple):
    value: float
    is_backed: bool
    """False for a mere count, such as how many the customer wants. A count may only multiply or divide."""


def results_of(sums: Sequence[str], evidence: Sequence[str], heard: Sequence[str]) -> list[str]:
    """Returns each sum's result, exact and rounded. Any result that the model wrote after `=` is ignored."""
    results: list[str] = []
    for written in sums:
        source = written.partition("=")[0].translate(_SIGNS).strip()
        if len(source) > _LONGEST or not re.fullmatch(r"[0-9.+*/() -]+", source):
            raise BadSum(f"the sum holds more than figures and + - * /: {written:.80}")
        try:
            term = _evaluate(ast.parse(source, mode="eval").body, [*evidence, *results], heard)
        except (SyntaxError, ZeroDivisionError):
            raise BadSum(f"the sum can't be worked out: {source}") from None
        if not term.is_backed:
            raise BadSum(f"the sum has no figure from the evidence: {source}")
        results.append(" ".join(f"{abs(term.value):.{places}f}" for places in (2, 1, 0)))
    return results


def _evaluate(node: ast.expr, evidence: Sequence[str], heard: Sequence[str]) -> _Term:
    if isinstance(node, ast.Constant) and isinstance(number := node.value, int | float):
        if not unsupported_figure(str(number), evidence):
            return _Term(number, is_backed=True)
        if number == _PER_CENT or (number <= _LARGEST_COUNT and not unsupported_figure(str(number), heard)):
            return _Term(number, is_backed=False)
        raise BadSum(f"the number {number} in a sum is not in the evidence")
    if not (isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS):
        raise BadSum("a sum may use only + - * / and brackets")
    left, right = _evaluate(node.left, evidence, heard), _evaluate(node.right, evidence, heard)
    if isinstance(node.op, ast.Add | ast.Sub) and not (left.is_backed and right.is_backed):
        raise BadSum("a sum adds or subtracts a number that is not in the evidence")
    return _Term(_OPERATORS[type(node.op)](left.value, right.value), left.is_backed or right.is_backed)
