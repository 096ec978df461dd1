import pytest

from core.flows.reasoning import FlowPath, Reasoning
from tests.support.demo import talking_to_demo
from tests.support.library import library

PICKING = """
- {pick: "[9, 8, 7, 6, 5]", as: size, else_ask: count}
- decide: [{if: size <= count, then: fits}]
  as: verdict
- reply: Take {{ size }}.
"""

GUESSING = """
- collect: why
- as: verdict
  decide:
    - {if: "why == 'torn'", then: TORN, because: said.why}
    - {then: swap, because: why}
- reply: "{{ verdict }}"
"""
WHY = """
values:
  why:
    type: choice
    ask: Torn, or dull?
    options: {torn: {label: Torn}, dull: {label: Dull}}
"""


def unsure_reading(chances):
    """The engine's handling of a fork is under test, so the classifier's chances are set."""

    class Chooser:
        async def predict(self, _):
            return type("Prediction", (), {"chances": chances})

    return {"why": Chooser()}


async def test_a_pick_that_fails_its_check_goes_back_for_the_next(tmp_path):
    async with library(tmp_path, PICKING) as (chat, _):
        said = await chat.say("go 7 books")
    assert (said.text, len(said.steps("go back"))) == ("Take 7.", 2)
    record = said.steps("decide verdict")[-1].notes["reasoning"]
    assert (record["conclusion"], record["evidence"], record["confidence"]) == ("fits", {"size": 7, "count": 7}, 1)


async def test_after_three_returns_the_customer_is_asked(tmp_path):
    async with library(tmp_path, PICKING) as (chat, _):
        said = await chat.say("go 5 books")
    assert (said.text, len(said.steps("go back"))) == ("How many?", 3)


async def test_no_run_goes_back_across_a_change(tmp_path):
    steps = """
    - {pick: "[9, 8]", as: sum, else_ask: count}
    - call: pay
    - decide: [{if: sum == 8, then: fits}]
    """
    async with library(tmp_path, steps) as (chat, api):
        await chat.say("go")
        said = await chat.say("yes")
    assert (said.outcome, said.steps("go back"), api.bodies) == ("done", [], [{"sum": 9}])


@pytest.mark.parametrize(("if_torn", "reply"), [("refund", "Torn, or dull?"), ("swap", "swap")])
async def test_with_no_evidence_it_tries_the_other_reading_and_asks_only_if_they_end_differently(
    tmp_path, if_torn, reply
):
    async with library(tmp_path, GUESSING.replace("TORN", if_torn), {"flows/why.yaml": WHY}) as (chat, _):
        chat.desk.choosers.update(unsure_reading({"torn": 0.55, "dull": 0.4, None: 0.05}))
        said = await chat.say("go, it is not great")
    assert said.text == reply
    assert [path["score"] for path in said.steps("choose path")[0].notes["paths"]] == pytest.approx([0.275, 0.4])


async def test_the_demos_reason_comes_from_its_real_classifier_when_no_word_gives_it(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        await chat.say("退货 202600000202 尾号2468")
        said = await chat.say("戴着戴着它就自己关机")
    chances = next(step.notes["chances"] for step in said.steps("classify") if step.notes["value"] == "reason")
    assert max(chances, key=chances.get) == "faulty"
    assert said.steps("collect reason")[0].notes["reasoning"]["confidence"] == pytest.approx(
        chances["faulty"], abs=1e-3
    )


def test_a_path_scores_its_mean_confidence_times_the_share_of_checks_passed():
    path = FlowPath()
    path.conclude(Reasoning(conclusion="a", evidence={"days": 0}, confidence=1))
    assert path.is_sound
    path.conclude(Reasoning(conclusion="b", evidence={"fault": None}, confidence=0.5))
    assert (path.score, path.is_sound) == (0.375, False)
