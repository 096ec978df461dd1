"""The handlers of the `decide`, `pick` and `let` steps."""

from pydantic import JsonValue

from core.base.templates import names_in_expression
from core.desk.flows.steps import Decide, Let, Pick, Rule
from core.flows.conditions import values_read
from core.flows.endings import Failed, Undecided
from core.flows.reasoning import Reasoning
from core.flows.run import StepContext

_SHOWN_ALTERNATIVES = 5


async def run_decide_step(step: Decide, context: StepContext) -> JsonValue:
    """Returns the conclusion of the first rule that applies.

    Its confidence is the lowest among the variables that this rule and the earlier ones read.
    """
    conclusions = list(dict.fromkeys(rule.then for rule in step.decide))
    for index, rule in enumerate(step.decide):
        if rule.condition and not context.run.holds(rule.condition, context.seen, step.kind):
            continue
        tried = step.decide[: index + 1]
        read = {name for each in tried if each.condition for name in names_in_expression(each.condition)}
        context.conclude(
            Reasoning(
                conclusion=rule.then,
                evidence=_rule_evidence(rule, tried, context),
                confidence=min((context.run.chances.get(name, 1) for name in read), default=1),
                alternatives=tuple(other for other in conclusions if other != rule.then),
                unverified=rule.unverified,
            )
        )
        return rule.then
    context.conclude(Reasoning(conclusion=None, evidence={}, confidence=1, alternatives=tuple(conclusions)))
    raise Undecided


def _rule_evidence(rule: Rule, tried: tuple[Rule, ...], context: StepContext) -> dict[str, JsonValue]:
    """Returns the values behind a conclusion. A rule with no condition uses those that the earlier rules read."""
    if rule.because:
        return {pointer: context.value_of(pointer) for pointer in rule.because}
    conditions = [rule.condition] if rule.condition else [each.condition for each in tried if each.condition]
    found = {pointer: value for source in conditions for pointer, value in values_read(source, context.seen).items()}
    return {pointer: "(empty)" if value in (None, "", [], {}) else value for pointer, value in found.items()} or {
        "rule": rule.condition or "otherwise"
    }


async def run_pick_step(step: Pick, context: StepContext) -> JsonValue:
    ways: JsonValue = context.value_of(step.pick)
    if not isinstance(ways, list) or not ways:
        raise Failed("nothing_to_pick", f"`{step.pick}` gave no list, or an empty one")
    taken = context.run.path.fork(context.key, len(ways), step.else_ask, is_reading=False)
    others = (*ways[:taken], *ways[taken + 1 :])[:_SHOWN_ALTERNATIVES]
    evidence = {f"({step.pick})[{taken}]": ways[taken]}
    context.conclude(Reasoning(conclusion=ways[taken], evidence=evidence, confidence=1, alternatives=others))
    return ways[taken]


async def run_let_step(step: Let, context: StepContext) -> JsonValue:
    value: JsonValue = context.value_of(step.let)
    return value
