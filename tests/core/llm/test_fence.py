import re

from hypothesis import given
from hypothesis import strategies as st

from core.llm.prompt_builder import fence
from core.text.folding import plain


@given(st.lists(st.sampled_from(["<", "＜", "/", "note", ">", " ", "\u200b", "</note>", "5"])).map("".join))
def test_text_cannot_close_its_fence(text):
    assert len(re.findall(r"< ?/ ?note", plain(fence("note", text)))) == 1


def test_comparisons_stay_as_written():
    assert fence("passage", "weight < 5 kg") == "<passage>\nweight < 5 kg\n</passage>"
