import pytest

from core.base.templates import evaluate
from core.desk.desk import read_desk
from core.flows.conditions import EvaluatedCondition, values_for_trace
from core.tracing.trace import Step
from ops.explanation.rules import explain_rules
from ops.explanation.sentences import explain
from tests.support.console import vocabulary
from tests.support.demo import talking_to_demo
from tests.support.dispatching import message, trace_of

SEEN = {"loan": {"days": 16, "kind": "book", "lost": False, "fees": [{"due": 3}]}, "most": 20, "pin": "4321"}


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    return vocabulary(read_desk(tmp_path_factory.mktemp("empty")))


async def test_a_refused_return_names_its_rule_and_values_in_each_language(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        await chat.say("I want to return order 202600000301")
        trace = (await chat.say("9753")).trace
    english = explain(trace, vocabulary(chat.desk))
    assert english[-2:] == [
        "It looked up: the order (202600000301).",
        "What decided it: the order was delivered 40 days ago; the limit is 15.",
    ]
    assert "9753" not in "".join(english)
    assert explain(trace, vocabulary(chat.desk, "zh-Hans"))[-1] == "决定因素：订单已签收 40 天，而上限是 15。"
    assert explain(trace, vocabulary(chat.desk, "zh-Hant"))[-1] == "決定因素：訂單已簽收 40 天，而上限是 15。"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("15 < loan.days", "What decided it: loan's days is 16; the limit is 15."),
        ("loan.days > most", "It checked that loan's days is 16, within the limit of 20."),
        ("loan.lost or loan.kind != 'map'", "What decided it: loan's kind is “book”, not “map”."),
        ("not (loan.lost or loan.days < 3)", "What decided it: loan's lost is no, and loan's days is 16, which is at"),
        (
            "loan.kind in ['book', 'map'] and loan.fees",
            "What decided it: loan's kind is “book”, and loan's fees is known.",
        ),
        (
            "loan.days * 2 > most",
            "What decided it: the rule “loan.days * 2 > most” held, and loan's days is 16, and most",
        ),
        ("loan.days > 0", "What decided it: loan's days is 16."),
        ("pin", "What decided it: pin is known."),
        ("loan.lost", "No special rule applied."),
    ],
)
def test_a_condition_is_worded_by_the_parts_that_decided_it(words, condition, expected):
    held, values = bool(evaluate(condition, SEEN)), values_for_trace(condition, SEEN, {"pin"})
    evaluated = EvaluatedCondition(condition=condition, held=held, step="reply", values=values)
    (sentence,) = explain_rules([evaluated], words, is_decided=True)
    assert sentence.startswith(expected)


def test_commands_and_steps_of_unknown_kinds_are_skipped(words):
    notes = {"understand": {"commands": [{"do": "dance"}, {"do": "yes"}], "by": "model"}, "juggle": {"balls": 3}}
    steps = tuple(Step(id=name, name=name, ms=1, start_ms=0, notes=own) for name, own in notes.items())
    explained = explain(trace_of(message("ok"), steps=steps), words)
    assert explained == ["It understood the message as a yes.", "A language model read the message."]
