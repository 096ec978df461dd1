import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core.text.folding import TextFolder
from core.text.patterns import compile_pattern

FOLD = TextFolder()


@pytest.mark.parametrize(
    ("pattern", "text", "matches"),
    [
        ("退貨", "我要退货", True),
        ("退货", "我要退貨", True),
        ("保固期", "保修期多久", True),
        ("保固?期", "保期", True),
        ("[貨單]号", "单号", True),
        ("[^貨]号", "貨號", False),
        ("^[０-９]+$", "42", True),
        ("^[一-龥]+$", "訂單", True),
        ("到了吗？", "到了嗎?", True),
        ("到了吗？", "到了", False),
        (r"Order \D+", "ORDER status", True),
        (r"Order \D+", "order 123", False),
        (r"^\S+$", "one two", False),
        (r"\bvip\b", "我是VIP会员", True),
        (r"(?<!不要)退貨", "不要退货", False),
        (r"(?<!末四碼)\d{4}", "电话1234", True),
        (r"退貨(?!政策)", "退货政策", False),
        (r"退貨(?=運費)", "退货运费", True),
        (r"(?P<Word>ha)(?P=Word)", "Haha", True),
    ],
)
def test_a_pattern_matches_either_script_and_keeps_its_syntax(pattern, text, matches):
    assert bool(compile_pattern(pattern, FOLD).search(FOLD(text))) is matches


SYNTAX = [*"ab1 .^$*+?|()-,=!<:", "[ab]", "[^a]", r"\d", r"\D", r"\S", r"\b", r"\(", r"\x61", r"\1", "{2}", "{1,2}"]
OPENINGS = ["(?:a", "(?=a)", "(?!b)", "(?<=a)", "(?<!ab)", "(?>a)", "(?#c)"]


@given(st.lists(st.sampled_from(SYNTAX + OPENINGS), max_size=5).map("".join), st.text("ab1 (", max_size=6))
def test_folding_leaves_a_plain_pattern_meaning_what_it_did(source, text):
    assume("  " not in source)
    try:
        plain = re.compile(source, re.ASCII)
    except re.error:
        assume(False)
    assert compile_pattern(source, FOLD).findall(text) == plain.findall(text)


@given(st.text("退貨货保固修末四碼ＡbC？。 ", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_any_text_is_matched_by_itself_as_a_pattern(text):
    assert compile_pattern(text, FOLD).fullmatch(FOLD(text))
