import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from core.base.templates import Markdown, RenderError, evaluate, render


@given(st.text("ab1 *_`[]()<>&#|~\\!-+=.:", min_size=1, max_size=20).map(str.strip).filter(bool))
def test_an_inserted_value_is_only_ever_text(value):
    (inline,) = MarkdownIt().parseInline(render("Say {{ value }} now", {"value": value}, markdown=True))
    assert [(token.type, token.content) for token in inline.children] == [("text", f"Say {value} now")]


def test_markdown_and_whole_numbers_are_inserted_as_they_read():
    assert render("{{ a }} {{ b }}", {"a": Markdown("**hi**"), "b": 899.0}, markdown=True) == "**hi** 899"


def test_a_value_is_never_run_as_a_template():
    assert render("{{ value }}", {"value": "{{ 7 * 7 }}"}) == "{{ 7 * 7 }}"


def test_a_field_wins_over_a_method_of_the_same_name():
    assert evaluate("order.items | length", {"order": {"items": [1, 2]}}) == 2


@pytest.mark.parametrize("source", ["missing", "order.nope", "''.__class__", "order.clear()", "1 / 0"])
def test_what_is_missing_or_unsafe_is_an_error(source):
    with pytest.raises(RenderError):
        evaluate(source, {"order": {}})
