import pytest

from core.routing.intents import Intent
from core.routing.result import RoutingSettings, choose_intent
from tests.support.encoder import real_encoder
from tests.support.routing import BAKERY, router_for

RULES = """
refund:
  patterns: ['退款(?!政策)']
  keywords: {refund: 1, money: 0.5, back: 0.5, policy: -1}
cancel:
  keywords: {cancel: 1, 取消訂單: 2}
"""


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("我要退款", "refund"),
        ("I want my MONEY back", "refund"),
        ("money", None),
        ("your refund policy", None),
        ("refundable?", None),
        ("取消订单并退款", "cancel"),
        (" \u200b", None),
    ],
)
async def test_rules_add_up_their_weights(tmp_path, text, intent):
    routing = await (await router_for(tmp_path, RULES)).route(text)
    assert (routing.intent, routing.tier) == (intent, "rule")


async def test_rules_that_tie_are_a_close_call(tmp_path):
    routing = await (await router_for(tmp_path, RULES)).route("cancel or refund")
    assert routing.torn
    assert {candidate.intent for candidate in routing.candidates} == {"refund", "cancel"}
    assert routing.confidence < 0.5


async def test_a_rule_that_the_examples_contradict_gives_way_to_the_classifier(tmp_path):
    router = await router_for(tmp_path, BAKERY + "  keywords: {you: 1, peanut: 1}")
    assert (await router.route("peanut")).tier == "rule"
    routing = await router.route("when do you close")
    assert (routing.intent, routing.tier) == ("hours", "vector")


async def test_a_negative_keyword_counts_against_the_classifier_too(tmp_path):
    router = await router_for(tmp_path, BAKERY + "  keywords: {recipe: -2}")
    assert (await router.route("is it gluten free then")).intent == "allergy"
    assert (await router.route("is it gluten free recipe")).intent != "allergy"


async def test_an_empty_desk_routes_nothing(tmp_path):
    routing = await (await router_for(tmp_path, "", real_encoder())).route("hello")
    assert (routing.intent, routing.confidence, routing.candidates) == (None, 0, ())


async def test_meaning_routes_what_spelling_cannot(tmp_path):
    router = await router_for(tmp_path, encoder=real_encoder())
    assert (await router.route("含有花生成分嗎")).intent == "allergy"
    outside = await router.route("who won the football last night")
    assert outside.intent is None
    assert len(outside.candidates) == 3


async def test_a_repeat_in_any_script_comes_from_the_cache_until_it_is_emptied(tmp_path):
    router = await router_for(tmp_path)
    first, again = await router.route("几点开门"), await router.route("幾點開門")
    assert (again.tier, again.intent, again.confidence) == ("cache", "hours", first.confidence)
    router.forget()
    assert (await router.route("几点开门")).tier == "vector"


def test_a_sure_group_is_decided_within_itself():
    intents = {"a": Intent(group="g"), "b": Intent(group="g"), "c": Intent(group="g"), "d": Intent()}
    chances = {"a": 0.35, "b": 0.33, "c": 0.14, "d": 0.16, None: 0.02}
    routing = choose_intent(chances, intents, RoutingSettings(min_confidence=0.5), "vector", "")
    assert (routing.intent, routing.group, routing.confidence, routing.torn) == ("a", "g", 0.35, True)
    assert [candidate.intent for candidate in routing.candidates] == ["a", "b", "c"]
    ungrouped = dict.fromkeys(intents, Intent())
    assert choose_intent(chances, ungrouped, RoutingSettings(min_confidence=0.5), "vector", "").intent is None
