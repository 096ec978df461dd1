import pytest
from core.answers.quotes import TOTAL_SIZE, display_size, quote
from hypothesis import given
from hypothesis import strategies as st

from core.answers.lexicon import lexicon_of


@pytest.fixture(scope="module")
def quoted(with_intents):
    lexicon = lexicon_of(with_intents().begin("hello").desk)
    return lambda question, text: quote(lexicon, lexicon.asked(question), text)


def test_a_table_row_comes_with_its_header(quoted):
    table = "| Wood | Price |\n|---|---|\n| Oak | ¥9 |\n| Pine | ¥4 |"
    assert quoted("how much is pine", table).answer == "| Wood | Price |\n|---|---|\n| Pine | ¥4 |"


def test_numbered_steps_stay_together_under_their_lead_in(quoted):
    steps = "To oil a table:\n\n1. Sand it.\n2. Wipe it dry.\n3. Rub in the oil."
    assert quoted("should I sand", f"We sell brushes.\n\n{steps}").answer == steps


def test_a_sentence_that_leans_on_the_one_before_brings_it(quoted):
    text = "We sell lamps. Assembly is free. It must be booked ahead."
    assert quoted("must I book", text).answer == "Assembly is free. It must be booked ahead."


def test_a_hard_wrapped_sentence_is_quoted_whole(quoted):
    text = "We sell lamps. Cushions can be washed\nat 30 degrees."
    assert quoted("are cushions washable", text).answer == "Cushions can be washed at 30 degrees."


def test_a_block_of_code_is_never_cut(quoted):
    code = "```\nreset hinge. Then wait\nquit\n```"
    assert quoted("hinge", f"Lamps glow.\n\n{code}").answer == code


_TEXT = st.lists(
    st.sampled_from(["oak ", "橡木", "。", ". ", "\n", "\n- ", "\n1. ", "\n| ", ":", "x" * 90, "```"]), max_size=80
)


@given(_TEXT.map("".join).filter(str.strip))
def test_any_passage_gives_a_short_quote_of_its_own_characters(quoted, text):
    picked = quoted("oak 橡木", text)
    assert picked.answer
    assert display_size(picked.answer + picked.rest) <= 1.2 * TOTAL_SIZE
    rest = iter(text)
    assert all(character in rest for character in "".join(picked.answer.removesuffix("…").split()))
