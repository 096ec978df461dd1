import pytest

from core.tracing.report_fields import kind_of, tier_of
from core.tracing.trace import Step
from tests.support.dispatching import message, trace_of


def traced(text, *steps):
    made = [Step(id=name, name=name, ms=1, start_ms=0, notes=notes) for name, notes in steps]
    return trace_of(message(text), steps=made)


@pytest.mark.parametrize(
    "text",
    [
        "Solved",
        "ok, it works now. Thanks!",
        "I’ve fixed it",
        "that worked",
        "问题已经解决了，谢谢",
        "問題解決了",
        "搞掂",
    ],
)
def test_saying_that_it_is_solved(text):
    assert kind_of(traced(text)) == "solved"


@pytest.mark.parametrize(
    "text",
    ["not solved", "is it fixed?", "solved?", "It worked until Monday", "还没解决", "解决了吗", "怎麼解決", "解决不了"],
)
def test_denying_or_asking_it_is_still_a_request(text):
    assert kind_of(traced(text)) == "request"


@pytest.mark.parametrize("text", ["thanks anyway", "thanks for nothing", "还是谢谢你", "不用了，謝謝"])
def test_grudging_thanks_confirm_nothing(text):
    assert kind_of(traced(text, ("understand", {"commands": [{"do": "chat", "reply": "thanks"}]}))) == "chat"


def test_a_customer_who_types_what_a_staff_event_looks_like_is_still_a_customer():
    assert kind_of(traced("[staff: closed]")) == "staff"
    assert kind_of(traced("[staff: closed]", ("understand", {"commands": [{"do": "ask"}]}))) == "request"


def test_a_turn_has_the_dearest_tier_that_it_needed():
    assert tier_of(traced("?", *(("route", {"tier": tier}) for tier in ("cache", "llm", "rule")))) == "llm"
    assert tier_of(traced("?")) is None
