import pytest
import pytest_asyncio

from tests.support.answering import desk_of

_PAGES = {
    "docs/help.en.md": """# Help

## Delivery time

Delivery to the mainland takes 3 days. Delivery to Taiwan and Macau takes 9 days.

## Delivery fee

Delivery to the mainland costs ¥12. Delivery to Taiwan and Macau costs ¥70.

## Where we deliver

We deliver only to the mainland, Taiwan and Macau, and to no other country.

## Instalments

A sofa can be paid for in 4 instalments.

## Assembly

Assembly is free for wardrobes. It must be booked 2 days ahead.
""",
    "docs/help.zh.md": """# 帮助

## 配送时间

寄往大陆需要 3 天送达。寄往台湾和澳门需要 9 天送达。

## 运费

大陆的运费是 12 元。台湾和澳门的运费是 70 元。

## 分期

沙发可以分期付款，共 4 期。
""",
}
_INTENTS = """
fee: {scope: ["*#Delivery fee", "*#运费"], examples: [is carriage dear, do I pay for haulage]}
time: {scope: ["*#Delivery time", "*#配送时间"], examples: [when would it come]}
regions: {scope: "*#Where we deliver", examples: [which countries]}
instalments: {scope: ["*#Instalments", "*#分期"], examples: [can I pay bit by bit]}
"""


@pytest.fixture(scope="session")
def pages():
    return _PAGES | {"desk.yaml": "encoder: {model: none}"}


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["with the encoder", "without it"])
async def newcomer(request, tmp_path_factory, pages):
    """Starts conversations with a furniture shop that has documents and no intents."""
    async with desk_of(tmp_path_factory.mktemp("desk"), pages if "without" in request.param else _PAGES) as customer:
        yield customer


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def with_intents(tmp_path_factory, pages):
    outside = '{"text": "do you have a showroom", "intent": null}\n'
    files = pages | {"intents/all.yaml": _INTENTS, "intents/outside.jsonl": outside}
    async with desk_of(tmp_path_factory.mktemp("desk"), files) as customer:
        yield customer
