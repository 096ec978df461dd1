import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.answers.excerpts import excerpt
from core.answers.lexicon import lexicon_of
from core.desk.knowledge import Passage


@pytest.fixture(scope="module")
def quoted(with_intents):
    lexicon = lexicon_of(with_intents().begin("hello").desk)

    def quote(question, text, room=400):
        passage = Passage(id="page.md", title="", text=text)
        return excerpt(lexicon, lexicon.question(question), passage, [passage], room)

    return quote


def test_a_table_row_comes_with_its_header(quoted):
    header, others = "| Wood | Price |\n|---|---|\n", "".join(f"| Oak {size} | ¥9 |\n" for size in range(90))
    shown = quoted("how much is pine", f"{header}{others}| Pine | ¥4 |").text
    assert (shown.startswith(header), shown.endswith("| Pine | ¥4 |"), "Oak 0" in shown) == (True, True, False)


def test_numbered_steps_stay_together_under_their_lead_in(quoted):
    steps = "To oil a table:\n\n1. Sand it.\n2. Wipe it dry.\n3. Rub in the oil."
    assert quoted("should I sand", f"{'We sell brushes. ' * 40}\n\n{steps}").text.endswith(steps)


def test_a_sentence_that_leans_on_the_one_before_brings_it(quoted):
    text = "We sell lamps. Assembly is free. It must be booked ahead."
    assert quoted("must I book", text).text == "Assembly is free. It must be booked ahead."


def test_a_hard_wrapped_sentence_is_quoted_whole(quoted):
    text = "We sell lamps. Cushions can be washed\nat 30 degrees."
    assert quoted("can I wash cushions", text).text == "Cushions can be washed at 30 degrees."


def test_a_block_of_code_is_never_cut(quoted):
    code = "```\nreset hinge. Then wait\nquit\n```"
    assert quoted("hinge", f"Lamps glow in the dark.\n\n{code}", room=30).text == code


_TEXT = st.lists(
    st.sampled_from(["oak ", "橡木", "。", ". ", "\n", "\n- ", "\n1. ", "\n| ", ":", "x" * 90, "```"]), max_size=80
)


@given(_TEXT.map("".join).filter(str.strip))
def test_any_passage_gives_a_short_quote_of_its_own_characters(quoted, text):
    picked = quoted("oak 橡木", text)
    assert picked.text
    assert sum(map(str.isalnum, picked.text)) <= 400
    rest = iter(text)
    assert all(character in rest for character in "".join(picked.text.removesuffix("…").split()))
