import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import given
from hypothesis import strategies as st

from knowledge.index.lexical import Lexical
from knowledge.index.terms import spell, terms
from tests.support.encoder import real_encoder
from tests.support.knowledge import library_of

ENGLISH = """# Tea
## Storage
Unopened tea keeps for 24 months. Store it in a cool, dark place.
## Brewing green tea
Brew green tea with water at 80 degrees for 2 minutes.
## Caffeine
Rooibos and chamomile have no caffeine, so they suit the evening.
## Parking
Visitors can park their cars for free behind the building.
"""
CHINESE = """# 茶叶
## 保存方法
未开封的茶叶可以保存 24 个月，请放在阴凉避光的地方。
## 绿茶的泡法
绿茶用 80 度的水冲泡 2 分钟。
## 茶具清洗
紫砂壶只用清水冲洗，不要用洗洁精。
"""
DOCS = {"docs/tea.en.md": ENGLISH, "docs/tea.zh.md": CHINESE}


async def knowledge_of(folder, files, encoder):
    async with library_of(folder, files, encoder=encoder) as library:
        await library.sync()
        return library.current


@pytest.fixture
async def hybrid(tmp_path):
    return await knowledge_of(tmp_path, DOCS, real_encoder())


@pytest.mark.parametrize("with_encoder", [True, False])
async def test_a_small_uncalibrated_desk_answers_what_it_holds_and_nothing_else(tmp_path, with_encoder):
    knowledge = await knowledge_of(tmp_path, DOCS, real_encoder() if with_encoder else None)
    for question, heading in {
        "How should I store my tea?": "Storage",
        "is there parking": "Parking",
        "請問紫砂壺要怎麼清洗？": "茶具清洗",
        "绿茶怎么泡": "绿茶的泡法",
    }.items():
        findings = await knowledge.search(question)
        assert (findings.hits[0].headings[-1], findings.answerable) == (heading, True)
    for question in ("Who won the football?", "Are you hiring?", "你们招人吗", "what is it", "？？", ""):
        assert not (await knowledge.search(question)).answerable


async def test_a_question_in_one_language_finds_a_document_in_another(hybrid):
    findings = await hybrid.search("开车过去可以免费停车吗", language="zh-Hans")
    assert (findings.hits[0].headings[-1], findings.answerable) == ("Parking", True)


async def test_of_two_translations_the_readers_comes_first(hybrid):
    for language, first in (("en", "tea.en.md"), ("zh-Hans", "tea.zh.md"), ("zh-Hant", "tea.zh.md")):
        hits = (await hybrid.search("How do I brew green tea?", language=language)).hits
        assert (hits[0].id, "80" in hits[0].text) == (first, True)
        assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


async def test_a_scope_holds_the_search_to_its_documents_and_headings(hybrid):
    scope = ["tea.*.md#parking", "*.zh.md#茶具清洗"]
    assert [passage.headings[-1] for passage in hybrid.passages(scope)] == ["Parking", "茶具清洗"]
    assert {hit.headings[-1] for hit in (await hybrid.search("green tea", scope=scope)).hits} == {"Parking", "茶具清洗"}
    assert (await hybrid.search("green tea", scope=["coffee.md"])).hits == ()


async def test_hits_are_distinct_and_ranked_by_the_sum_of_their_reasons(hybrid):
    hits = (await hybrid.search("Which teas have no caffeine?", explain=True)).hits
    totals = [sum(reason.points for reason in hit.reasons) for hit in hits]
    assert len({hit.text for hit in hits}) == 5
    assert totals == sorted(totals, reverse=True)


async def test_calibration_teaches_customers_words_and_what_to_decline(tmp_path, caplog):
    rows = [{"text": f"{start} gone stale?", "relevant": ["tea.en.md#Storage"]} for start in ("Has it", "Is my bag")]
    rows += [{"text": f"parking for {kind}", "relevant": []} for kind in ("a coach", "coaches", "our big coach")]
    rows += [{"text": "an old question", "relevant": ["deleted.md"]}]
    untaught = await knowledge_of(tmp_path, DOCS, None)
    taught = await knowledge_of(tmp_path, {"calibration/retrieval.jsonl": "\n".join(map(json.dumps, rows))}, None)
    stale, coach = "could these leaves have gone stale", "coach parking?"
    assert not (await untaught.search(stale)).answerable
    assert (await taught.search(stale)).hits[0].headings[-1] == "Storage"
    assert (await taught.search(stale)).confidence > (await untaught.search(stale)).confidence + 0.3
    assert (await taught.search(coach)).confidence < (await untaught.search(coach)).confidence - 0.3
    assert taught.scorers != untaught.scorers
    assert "deleted.md" in caplog.text


@pytest.mark.parametrize(
    ("reply", "first"),
    [("chances", "Caffeine"), ("log-odds", "Caffeine"), ("short", "Parking"), ("junk", "Parking"), ("down", "Parking")],
)
async def test_a_rerank_endpoint_decides_unless_it_fails(tmp_path, caplog, reply, first):
    async def rerank(request):
        assert request.headers["Authorization"] == "Bearer hush"
        high, low = (5, -5) if reply == "log-odds" else (0.9, 0.1)
        documents = enumerate((await request.json())["documents"])
        results = [{"index": at, "relevance_score": high if "Rooibos" in text else low} for at, text in documents]
        body = {"short": {"results": results[1:]}, "junk": []}.get(reply, {"results": results[::-1]})
        return web.json_response(body, status=503 if reply == "down" else 200)

    application = web.Application()
    application.router.add_post("/rerank", rerank)
    async with TestServer(application) as server:
        files = {
            "desk.yaml": f"knowledge:\n  rerank:\n    url: {server.make_url('/rerank')}",
            ".env": "FRONTDESK_RERANK_KEY=hush",
        }
        async with library_of(tmp_path, DOCS | files) as library:
            await library.sync()
            findings = await library.current.search("is there parking")
    assert (findings.hits[0].headings[-1], findings.answerable) == (first, True)
    assert "hush" not in caplog.text


@given(st.lists(st.text("茶叶绿 teas,1.", max_size=12), min_size=1, max_size=6), st.text("茶叶绿 teas,1.", max_size=6))
def test_exactly_the_passages_that_hold_a_term_score_for_it(passages, question):
    spelled = list(map(spell, passages))
    for term in terms(spell(question)):
        scores, _ = Lexical.of(spelled).search([term])
        assert list(scores > 0) == [term in text for text in spelled] == [term in terms(text) for text in spelled]
