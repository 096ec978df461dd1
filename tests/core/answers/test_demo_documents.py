import re

import yaml

from tests.support.answering import desk_of
from tests.support.demo import DEMO


async def test_each_policy_intent_has_one_section_a_language_and_both_give_the_same_figures(tmp_path):
    files = {f"docs/{page.name}": page.read_text() for page in (DEMO / "docs").glob("*.md")}
    async with desk_of(tmp_path, files | {"desk.yaml": "encoder: {model: none}"}) as customer:
        knowledge = customer().begin("hello").desk.knowledge
    for file in ("shipping", "after_sales", "payment"):
        for name, intent in yaml.safe_load((DEMO / "intents" / f"{file}.yaml").read_text()).items():
            english, chinese = knowledge.passages(intent["scope"])
            assert (english.language, chinese.language) == ("en", "zh-Hans"), name
            assert set(re.findall(r"\d+", english.text)) == set(re.findall(r"\d+", chinese.text)), name
