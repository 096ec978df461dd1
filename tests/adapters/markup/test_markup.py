import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from adapters.markup.markdown import from_markdown, sources_line
from adapters.markup.styled import Styled, split
from core.base.messages import Citation
from core.base.templates import escape_markdown

MARKDOWN = st.lists(st.sampled_from([*"*_`~[]()#>|-\\ \na字，😀", "**", "\n\n", "](https://a.example)"])).map("".join)

TYPED = [*"\n\n\n \t\u3000#+-=*_`~>|:![]()<&\\.a字", "1. ", "7) ", "13.", "===", "---", "    ", "```", "&amp;", ":-"]


def marked(styled, style):
    return [styled.text[mark.start : mark.end] for mark in styled.marks if mark.style == style]


@pytest.mark.parametrize(
    ("markdown", "bold"),
    [
        ("這是**粗體，**字", ["粗體，"]),
        ("点**「确认」**即可", ["「确认」"]),
        ("满**¥20**可用，**(含税)**的**价格**", ["¥20", "(含税)", "价格"]),
        ("**注意：**Size matters", ["注意："]),
        ("长 ** 宽 ** 高", []),
        ("# Title", ["Title"]),
    ],
)
def test_bold_needs_no_spaces_in_chinese(markdown, bold):
    assert marked(from_markdown(markdown), "bold") == bold


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("- a\n  - b\n- c", "• a\n    • b\n• c"),
        ("3. a\n1. b", "3. a\n4. b"),
        ("|Size|Chest|\n|-|-|\n|S|90|\n|M||", "• Size: S · Chest: 90\n• Size: M"),
        ("|尺码|胸围|\n|-|-|\n|S|90|", "• 尺码：S · 胸围：90"),
        ("<b>x</b> &amp; <script>", "<b>x</b> & <script>"),
        ("[Write](mailto:a@shop.example), <a@shop.example>", "Write (a@shop.example), a@shop.example"),
        ("```py\nif a:\n  *b*\n```", "if a:\n  *b*"),
    ],
)
def test_what_a_chat_lacks_is_laid_out_as_text(markdown, text):
    assert from_markdown(markdown).text == text


@pytest.mark.parametrize("url", ["javascript:alert(1)", "tg://user?id=1", "slack://open", "data:text/html,x", "a.md"])
def test_only_web_addresses_become_links(url):
    assert marked(from_markdown(f"[no]({url}) [yes](https://shop.example)"), "link") == ["yes"]


def test_an_escaped_value_stays_as_it_was_typed():
    value = "**王**_a_ [x](https://a.example) `b` <i>"
    assert from_markdown(f"Hi {escape_markdown(value)}") == Styled(f"Hi {value}")


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(TYPED), max_size=14).map("".join).map(str.strip))
@example("1. one\n3. three\n7) seven")
@example("Title\n===\n\n\n    12. Door\n5. Floor")
def test_any_typed_text_is_shown_as_it_was_typed_alone_or_after_a_label(typed):
    lines = [line.rstrip() for line in typed.split("\n")]
    typed = "\n".join(lines)
    assert from_markdown(escape_markdown(typed)) == Styled(typed)
    assert from_markdown(f"**Ann:** {escape_markdown(typed)}").text == f"Ann: {typed}".strip()


def test_emphasis_nested_beyond_reason_is_still_shown():
    assert "deep" in from_markdown("*" * 3000 + "deep" + "*" * 3000).text


def test_a_source_is_a_link_only_if_it_is_a_web_address():
    line = sources_line(
        "Sources:",
        [
            Citation(title="care.md"),
            Citation(title="Care", url="https://shop.example/care"),
            Citation(title="Oak", url="javascript:go()"),
        ],
    )
    assert line.text == "Sources: care.md, Care, Oak"
    assert (marked(line, "code"), marked(line, "link")) == (["care.md"], ["Care"])
    assert not sources_line("Sources", ())


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("aaaaaa\n\nb cccccc", ["aaaaaa", "b cccccc"]),
        ("一二三四五六。七八，九十", ["一二三四五六。", "七八，九十"]),
        ("aaaaaaaa👩‍👩‍👧", ["aaaaaaaa", "👩‍👩‍👧"]),
    ],
)
def test_a_text_is_cut_at_its_most_natural_break(text, pieces):
    assert [piece.text for piece in split(Styled(text), 10, lambda _: True)] == pieces


@given(MARKDOWN, st.integers(1, 20))
def test_splitting_loses_no_character_and_no_style(markdown, longest):
    def visible(*pieces):
        return [(c, styles) for piece in pieces for text, styles in piece.runs() for c in text if not c.isspace()]

    whole = from_markdown(markdown)
    pieces = split(whole, longest, lambda piece: len(piece.text.encode()) <= 12)
    assert visible(*pieces) == visible(whole)
    assert all(p.text.strip() and len(p.text) <= longest and len(p.text.encode()) <= 12 for p in pieces)
