import pytest

from core.text.folding import TextFolder

fold = TextFolder()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("係咪免運", "是不是包邮"),
        ("郵費幾錢", "运费多少钱"),
        ("筆電保固", "笔记本保修"),
        ("ur warrenty", "your warranty"),
    ],
)
def test_regional_words_and_slips_fold_to_the_usual_word(written, meant):
    assert fold(written) == meant


@pytest.mark.parametrize("text", ["快点解决", "有点计较", "联系咪咪", "menu colours", "bohk"])
def test_no_synonym_matches_across_other_words(text):
    assert fold(text) == text
