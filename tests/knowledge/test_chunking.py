from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from knowledge.chunking import MAX_SIZE, passages_of, titled
from knowledge.markup import literal
from knowledge.splitter import cut, size

PIECES = [
    "# ",
    "## ",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "| a | b |\n",
    "|-|-|\n",
    "```\n",
    "> ",
    "\r",
    "\0",
    " ",
    "。",
    ". ",
    "，",
    "\u3000",
]
MARKDOWN = st.lists(st.sampled_from([*PIECES, "茶叶", "tea", "烘焙" * 170, "oolong " * 150, "x" * 2000]), max_size=25)


def chunks(markdown):
    return passages_of(titled("tea_guide.md", markdown))


def test_each_section_is_its_own_passage_with_its_path_and_its_markdown_as_written():
    found = chunks("# Tea\n\nHello.\n\n## **Green**\n\n### Water\n\nUse *80*.\n\n- soft\n- fresh\n\n## Black\nBoil it.")
    assert [(passage.headings, passage.text) for passage in found] == [
        (("Tea",), "Hello."),
        (("Tea", "Green", "Water"), "Use *80*.\n\n- soft\n- fresh"),
        (("Tea", "Black"), "Boil it."),
    ]
    assert {passage.title for passage in found} == {"Tea"}


def test_a_document_with_no_one_top_heading_is_titled_by_its_name():
    assert chunks("# Green\nMild.\n# Black\nStrong.")[0].title == "tea guide"


def test_a_hash_in_code_is_no_heading_and_a_comment_is_no_text():
    (passage,) = chunks("<!-- staff only -->\n\n```\n# brew\n```")
    assert (passage.headings, passage.text) == ((), "```\n# brew\n```")


def test_a_heading_with_nothing_under_it_is_kept_as_text():
    assert [passage.text for passage in chunks("# Tea\n## We are closed on Mondays\n## Prices\nLow.")] == [
        "We are closed on Mondays",
        "Low.",
    ]


def test_a_chinese_heading_needs_no_space_and_a_ruled_line_makes_no_heading_of_a_paragraph():
    (passage,) = chunks("##保存\n请放在阴凉处。\n-----\n#好茶#要避光")
    assert (passage.headings, passage.text) == (("保存",), "请放在阴凉处。\n\n#好茶#要避光")


def test_whole_paragraphs_never_overlap():
    paragraphs = [f"第{number}段。" + "茶" * 180 for number in range(7)]
    found = chunks("\n\n".join(paragraphs))
    assert "\n\n".join(passage.text for passage in found) == "\n\n".join(paragraphs)
    assert len(found) == 3


def test_a_paragraph_that_must_be_cut_overlaps_by_a_sentence():
    first, second = chunks("".join(f"第{number}道工序要把茶叶摊开晾上一个小时左右。" for number in range(40)))
    assert first.text.endswith(second.text.partition("。")[0] + "。")
    assert min(size(first.text), size(second.text)) > 300


def test_every_part_of_a_long_table_keeps_the_header():
    header = "| 茶 | 水温 |\n|---|---|"
    rows = [f"| 第{number}号乌龙茶 | {number} 度 |" for number in range(150)]
    found = chunks("\n".join([header, *rows]))
    assert len(found) > 1
    assert all(passage.text.startswith(header) for passage in found)
    assert [row for passage in found for row in passage.text.split("\n")[2:]] == rows


def test_a_passage_has_the_language_of_most_of_its_words_or_else_of_its_document():
    text = "# A\nWe ship by SF Express (顺丰) on every working day."
    text += "\n# 付款\n支持 Visa 和 Apple Pay，无需手续费。"
    text += "\n# 退貨\n請聯絡我們。"
    assert [passage.language for passage in chunks(text)] == ["en", "zh-Hans", "zh-Hant"]
    assert chunks("# 說明\n請聯絡我們。\n# 地址\n台北")[1].language == "zh-Hant"


@given(MARKDOWN.map("".join))
def test_no_passage_is_empty_or_too_big_and_no_word_is_lost(markdown):
    found = chunks(markdown)
    assert all(passage.text.strip() and size(passage.text) <= MAX_SIZE + 1 for passage in found)
    kept = "".join(passage.text + "".join(passage.headings) for passage in found)
    assert all(kept.count(letter) >= markdown.count(letter) for letter in "茶焙gx")


@given(st.text("茶。，a. \n1", max_size=200), st.integers(2, 30))
def test_cutting_keeps_every_character_in_order(text, limit):
    pieces = cut(text, limit)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(piece in text and size(piece) <= limit for piece in pieces)


@given(st.text("a茶*_`[]()<>#\\/!", min_size=1, max_size=20))
def test_literal_text_shows_as_it_was_typed(text):
    _, inline, _ = MarkdownIt().parse(literal(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]
