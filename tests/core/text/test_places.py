import pytest

from core.text.folding import TextFolder
from core.text.places import Places

fold = TextFolder()


@pytest.mark.parametrize(
    ("home", "passage", "question", "covered"),
    [
        ("china", "Mainland China costs ¥10.", "to Kunming", True),
        ("china", "Mainland China costs ¥10.", "to Lisbon", False),
        ("china", "中国大陆包邮", "寄到里斯本", False),
        ("china", "港澳台 45 元", "寄到高雄", True),
        ("china", "It takes 3 days.", "to Oslo", False),
        ("norway", "It takes 3 days.", "to Oslo", True),
        ("portugal", "Domestic post is free.", "to Lisbon", True),
        ("portugal", "We don't ship overseas.", "to Shanghai", True),
        ("portugal", "We don't ship overseas.", "to Lisbon", False),
        ("", "We ship within Europe.", "to Hungary", True),
    ],
)
def test_a_passage_covers_the_places_within_those_that_it_names(home, passage, question, covered):
    places = Places(home)
    (asked,) = places.named_in(fold(question))
    assert places.covers(frozenset(places.named_in(fold(passage))), asked) == covered


@pytest.mark.parametrize("text", ["a nice mobile for reading", "当日本店发货", "send it to us"])
def test_ordinary_words_are_no_places(text):
    assert not Places("").named_in(fold(text))
