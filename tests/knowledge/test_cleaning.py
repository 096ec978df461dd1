import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.cleaning import clean


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("---\ntitle: Oak\n---\nOil it.", "Oil it."),
        ("+++\ntitle = 'Oak'\n+++\nOil it.", "Oil it."),
        ("import Tabs from '@theme/Tabs';\n\nOil it.", "Oil it."),
        ('<Meta\n  description="How to oil"\n/>\nOil it.', "Oil it."),
        ('<Tip type="info">\n    Oil it.\n</Tip>', "Oil it."),
        ('<Step title="First">\nOil it.\n</Step>', "**First**\n\nOil it."),
        ('<Accordion title="How often?">\nYearly.\n</Accordion>', "###### How often?\n\nYearly."),
        ("## Care {#care}\n\n[Shop](https://a.example){.button}", "## Care\n\n[Shop](https://a.example)"),
        (":::warning Hot\nLet it cool.\n:::", "Hot\n\nLet it cool."),
        ('!!! note "Hot"\n    Let it cool.', "Hot\n\nLet it cool."),
        ("> [!NOTE]\n> Let it cool.", "> Let it cool."),
        ('{% hint style="info" %}\nOil it.\n{% endhint %}', "Oil it."),
        ('Oil it.\n\n![A can](can_(1).png)\n\n<img src="a.png" alt="A can">', "Oil it."),
        ('<a id="care"></a>See [care](../care.md) and [top](#top).', "See care and top."),
        ("On this page:\n\n- [Oil](#oil)\n- [Wax](#wax)\n\nOil it.", "Oil it."),
        ("See [care][1].\n\n[1]: https://a.example", "See [care](https://a.example)."),
        ("<table><tr><th>Wood</th></tr><tr><td>Oak</td></tr></table>", "| Wood |\n| --- |\n| Oak |"),
        ("It is ~~¥9~~ ¥7.<!-- ask Mei -->", "It is ¥7."),
    ],
)
def test_what_a_site_generator_would_render_becomes_plain_markdown(source, shown):
    assert clean(source) == shown


@pytest.mark.parametrize(
    "text", ["Type <name> if a < b.", "Run `<Tip/> ![a](b)`.", "```html\n<!-- kept -->\n<b>{: x}</b>\n```"]
)
def test_code_and_plain_words_are_left_alone(text):
    assert clean(text) == text


def test_a_web_pages_relative_links_lead_where_they_did():
    assert clean("[Care](../care)", "https://a.example/help/oak/") == "[Care](https://a.example/help/care)"


_MARKUP = ["<A>", "</A>", "<a ", "`", "```\n", "\n", "{", "}", "![", "](", ")", ":::", "\0", "1", "<table>", "</table>"]


@given(st.lists(st.sampled_from(_MARKUP), max_size=30).map("".join))
def test_broken_markup_never_loses_the_text_before_it(markup):
    assert clean(f"Oil it.\n\n{markup}").startswith("Oil it.")
