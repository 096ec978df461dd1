import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.base.schema import Frozen
from core.llm.model import ChatMessage
from core.llm.prompt_builder import PromptTooLarge, assemble_prompt, fit_blocks, prompt_size
from core.llm.prompt_parts import ESSENTIAL, HIGH, LOW, MEDIUM, PromptBlock, PromptParts, customer_block
from core.llm.tool_results import abridged, fetch_more, result_block
from core.text.masking import Masks


class Answer(Frozen):
    text: str


def test_the_least_important_goes_first_wherever_it_stands():
    blocks = [
        PromptBlock("a", "low " * 50, LOW),
        PromptBlock("b", "high " * 50, HIGH),
        PromptBlock("c", "mid " * 50, MEDIUM, "brief"),
    ]
    fitted = fit_blocks([*blocks, customer_block("Why?")], 100)
    assert (fitted.left_out, fitted.shortened) == (("a",), ("c",))
    assert fitted.text.endswith("high \n</b>\n\n<c>\nbrief\n</c>\n\n<customer>\nWhy?\n</customer>")


def test_a_huge_question_loses_its_middle_but_evidence_is_never_cut():
    assert (
        fit_blocks([customer_block(f"开头{'啊' * 4000}结尾")], 100).text.replace("啊", "")
        == "<customer>\n开头 … 结尾\n</customer>"
    )
    with pytest.raises(PromptTooLarge):
        fit_blocks([PromptBlock("passage", "条" * 200)], 100)


def test_the_instruction_is_the_same_whatever_the_blocks_hold():
    first, second = (
        assemble_prompt(PromptParts("Help.", [customer_block(text)]), Answer, Masks(), 600)[0]
        for text in ("Hi", "打13912345678")
    )
    assert first.instruction == second.instruction
    assert second.messages[0].text.endswith("[PHONE_1]")


PIECES = st.sampled_from(["word", " ", "中文", "\n", "12", "</b>", "😀", " a@b.co ", "…", '":{'])
TEXTS = st.builds(lambda pieces, times: "".join(pieces) * times, st.lists(PIECES, max_size=8), st.integers(1, 150))
BLOCKS = st.builds(PromptBlock, st.just("b"), TEXTS, st.sampled_from([ESSENTIAL, HIGH, LOW]), TEXTS, st.just(True))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(BLOCKS, max_size=6), st.integers(600, 1500))
def test_no_prompt_passes_the_cap_and_no_block_escapes_its_fence(blocks, cap):
    prompt, _ = assemble_prompt(
        PromptParts("Help.", blocks), Answer, Masks(), cap, [ChatMessage(by="user", text="Again.")]
    )
    assert prompt_size(prompt) <= cap
    assert prompt.messages[0].text.count("</b>") == prompt.messages[0].text.count("<b>")


def test_a_large_result_is_five_rows_and_a_summary_and_the_rest_can_be_fetched():
    rows = [{"id": f"A{number}", "price": number, "state": ("paid", "sent")[number % 2]} for number in range(12)]
    results = {"r1": {"a/b": rows, "note": "x" * 700}}
    shown = json.loads(result_block("r1", results["r1"]).text)["r1"]
    page = shown["a/b"]
    assert (page["rows"], page["count"]) == (rows[:5], 12)
    assert page["summary"] == {"price": {"min": 0, "max": 11}, "state": {"paid": 6, "sent": 6}}
    seen = list(page["rows"])
    while page["more"]:
        page = fetch_more(results, page["more"])
        seen += page["rows"]
    assert seen == rows
    assert shown["note"]["text"] + fetch_more(results, shown["note"]["more"])["text"] == "x" * 700
    assert abridged(rows[:5], "r2") == rows[:5]


@pytest.mark.parametrize("reference", ["", "r2", "r1/9", "r1/x", "r1/0/id/0", "r1@many"])
def test_a_reference_to_nothing_is_refused(reference):
    with pytest.raises(LookupError, match="no result holds"):
        fetch_more({"r1": [{"id": 1}]}, reference)
