import json

import pytest

from core.answers.follow_ups import is_follow_up
from tests.support.answering import desk_of, routed


def states_nothing(draft):
    return draft is None or (draft.outcome, draft.sources) == ("asked", ())


pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how long does delivery to Taiwan take?", "Delivery to Taiwan and Macau takes 9 days."),
        ("how much is delivery to Chengdu", "Delivery to the mainland costs ¥12."),
        ("寄到武汉要几天", "寄往大陆需要 3 天送达。"),
        ("寄去台北郵費幾錢", "台灣和澳門的運費是 70 元。"),
    ],
)
async def test_only_the_sentence_that_answers_is_quoted_in_the_customers_script(newcomer, question, answer):
    assert (await newcomer().ask(question)).text == answer


async def test_a_question_in_other_words_than_the_page_is_offered_its_section(tmp_path, pages):
    async with desk_of(tmp_path, pages | {"desk.yaml": ""}) as customer:
        offer = await customer().ask("my cat ruined the old couch. can I pay in instalmnets?")
    assert (offer.outcome, offer.buttons[0].label) == ("asked", "Help › Instalments")


async def test_an_answer_folds_the_rest_of_its_section_and_names_its_source(newcomer):
    draft = await newcomer().ask("delivery time to Macau?")
    assert draft.details == "Delivery to the mainland takes 3 days."
    assert draft.sources == ("help.en.md",)
    assert draft.text in draft.evidence[0]


@pytest.mark.parametrize(
    "question",
    [
        "what interest is there on instalments?",
        "what colour is the sofa?",
        "can assembly be cancelled?",
        "do you sell carpets?",
        "分期有利息吗",
        "沙发是什么材质",
        "运费可以报销吗",
        "?!",
    ],
)
async def test_being_on_the_topic_is_not_answering(newcomer, question):
    assert states_nothing(await newcomer().ask(question))


async def test_a_price_for_a_place_that_is_not_served_gets_the_refusal(newcomer):
    draft = await newcomer().ask("how much is delivery to Japan?")
    assert "no other country" in draft.text or draft.buttons[0].label == "Help › Where we deliver"


async def test_two_things_asked_in_one_breath_are_both_answered(newcomer):
    text = (await newcomer().ask("寄台湾运费多少要几天")).text
    assert "70 元" in text
    assert "9 天" in text


@pytest.mark.parametrize(
    ("first", "then", "fact"),
    [
        ("how long does delivery take?", "and to Macau?", "9 days"),
        ("how much is delivery?", "and to Macau?", "¥70"),
        ("how long is delivery to Taiwan?", "and how much?", "¥70"),
        ("运费多少", "那台湾呢", "70 元"),
        ("寄台灣運費多少", "咁要幾耐", "9 天"),
    ],
)
async def test_a_follow_up_keeps_what_it_leaves_unsaid(newcomer, first, then, fact):
    customer = newcomer()
    await customer.ask(first)
    draft = await customer.ask(then)
    assert fact in draft.text
    assert not {"12", "3"} & set(draft.text.replace("¥", " ").replace(".", " ").split())


async def test_only_what_varies_the_last_question_is_a_follow_up(newcomer):
    customer = newcomer()
    assert not is_follow_up(customer.begin("and to Macau?"), "and to Macau?")
    await customer.ask("how long does delivery take?")
    for text in ("and my order?", "what about carpets?", "how much is the laptop", "thanks", "那我的订单呢"):
        assert not is_follow_up(customer.begin(text), text), text
    assert not is_follow_up(customer.begin("and how long?"), "and how long?")
    assert is_follow_up(customer.begin("how much?"), "how much?")
    await customer.ask("do you sell carpets?")
    assert not is_follow_up(customer.begin("how much?"), "how much?")


async def test_a_page_in_another_language_is_quoted_with_a_word_of_warning(with_intents):
    draft = await with_intents().ask("都送哪些地方", routed("regions"))
    assert draft.text.startswith("这部分资料只有英文版")
    assert "no other country" in draft.text


async def test_an_intents_examples_explain_words_that_its_passage_lacks(with_intents):
    assert "¥12" in (await with_intents().ask("is haulage dear?", routed("fee", 0.9))).text
    assert states_nothing(await with_intents().ask("is parking dear?", routed("fee", 0.9)))


async def test_a_sure_router_does_not_make_a_passage_answer(with_intents):
    assert states_nothing(await with_intents().ask("where is the showroom", routed("regions")))


async def test_a_router_that_takes_the_time_for_the_fee_is_overruled(with_intents):
    assert "9 days" in (await with_intents().ask("how long is delivery to Taiwan", routed("fee"))).text


async def test_the_trace_says_what_was_found_and_why_it_would_not_do(newcomer):
    customer = newcomer()
    await customer.ask("what interest is there on instalments?")
    search = customer.notes("search")
    assert search["knowledge_version"] == customer.turn.desk.knowledge.version
    assert search["passages"][0]["heading"].endswith("Instalments")
    assert search["passages"][0]["signals"]["unseen_words"] == 1
    assert customer.notes("answer")["verdict"] == "unsure"


async def test_among_many_passages_a_shared_word_is_not_enough(tmp_path):
    woods = [f"{start}{end}" for start in ("bal", "cor", "dun", "fen", "gil", "hov", "jas") for end in range(10)]
    rows = [json.dumps({"id": wood, "title": f"Table {wood}", "text": f"Table {wood} is waxed."}) for wood in woods]
    files = {"desk.yaml": "encoder: {model: none}", "docs/tables.jsonl": "\n".join(rows)}
    async with desk_of(tmp_path, files) as customer:
        assert await customer().ask("is a waxed table poisonous?") is None


async def test_a_new_question_that_the_router_is_sure_of_leaves_the_last_passage(with_intents):
    customer = with_intents()
    await customer.ask("how long does delivery take?", routed("time"))
    assert "¥12" in (await customer.ask("do I pay for delivery?", routed("fee"))).text
