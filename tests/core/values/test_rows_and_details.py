"""Reading an answer to a list, and the values that have a form: e-mail, phone, date, name and address."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.desk.desk import read_desk
from core.desk.values import Value
from core.state.rows import Row, RowChoice
from core.state.scan import Scan
from core.values.finder import find_values
from core.values.rows import read_answer
from tests.support.demo import write

TUESDAY = date(2027, 3, 2)
ROWS = [("lamp", "Desk Lamp 台灯", "white", 39), ("kettle", "Kettle 水壶", "steel", 34)]
ROWS += [("blue", "Jacket 外套", "blue, XL", 94), ("red", "Jacket 外套", "red, M", 85)]
CHOICE = RowChoice(
    question="Which?",
    rows=[Row(key=key, label=label, details=details, price=price) for key, label, details, price in ROWS],
    several=True,
)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return read_desk(write(tmp_path_factory.mktemp("desk"), {"desk.yaml": "encoder: {model: none}"}))


@pytest.mark.parametrize(
    ("text", "chosen", "candidates"),
    [
        ("the lamp", "lamp", ""),
        ("the first one", "lamp", ""),
        ("2 and 4", "kettle red", ""),
        ("all but the kettle", "lamp blue red", ""),
        ("the cheapest", "kettle", ""),
        ("the blue XL", "blue", ""),
        ("the jacket", "", "blue red"),
        ("the cheaper jacket", "red", ""),
        ("第二个", "kettle", ""),
        ("除了水壺都要", "lamp blue red", ""),
    ],
)
def test_an_answer_chooses_or_narrows(desk, text, chosen, candidates):
    selection = read_answer(CHOICE, text, desk.fold)
    assert (selection.chosen, selection.candidates) == (tuple(chosen.split()), tuple(candidates.split()))


WORDS = [
    "all",
    "but",
    "the",
    "lamp",
    "jacket",
    "cheaper",
    "not",
    "2",
    "9",
    "-",
    ",",
    "last",
    "都",
    "除了",
    "水壶",
    "第",
]


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join), st.booleans())
def test_any_answer_selects_only_offered_rows_and_one_where_one_is_wanted(desk, text, several):
    if selection := read_answer(CHOICE.model_copy(update={"several": several}), text, desk.fold):
        assert {*selection.chosen, *selection.candidates} <= {row.key for row in CHOICE.rows}
        assert several or len(selection.chosen) <= 1


def found(desk, text, **declared):
    scan = Scan.of(text, desk.fold, desk.cues)
    find_values(scan, {"it": Value(ask="?", **declared)}, wanted=["it"], asked="it", today=TUESDAY)
    return [find.reading.value for find in scan.finds]


@pytest.mark.parametrize(
    ("declared", "text", "value"),
    [
        ({"type": "email"}, "it's Ann.Lee+shop@example.co.uk.", "ann.lee+shop@example.co.uk"),
        ({"type": "phone", "region": "US"}, "call (415) 555-0132 please", "+14155550132"),
        ({"type": "phone", "region": "TW"}, "手機是0912-345-678", "+886912345678"),
        ({"type": "date"}, "the day after tomorrow", "2027-03-04"),
        ({"type": "date"}, "下周五吧", "2027-03-12"),
        ({"type": "date"}, "聽日", "2027-03-03"),
        ({"type": "date"}, "on March 14th", "2027-03-14"),
        ({"type": "date", "day_first": True}, "3/4", "2027-04-03"),
        ({"type": "date"}, "3/4", None),
        ({"type": "date"}, "2月30日", None),
        ({"type": "name"}, "sure, my name is Mary-Jane O'Neil", "Mary-Jane O'Neil"),
        ({"type": "name"}, "我叫陈小明", "陈小明"),
    ],
)
def test_a_value_is_found_in_a_sentence(desk, declared, text, value):
    assert found(desk, text, **declared) == ([value] if value else [])


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("send it to 12 Mill Lane, Apt 3, Salem, OR 97301", ("12 Mill Lane", "Apt 3", "Salem", "OR", "97301")),
        ("改到浙江省杭州市西湖区文三路88号501室", ("文三路88号", "501室", "杭州市", "浙江省", None)),
    ],
)
def test_an_address_has_parts(desk, text, parts):
    [address] = found(desk, text, type="address")
    assert tuple(address[part] for part in ("street", "unit", "city", "state", "postcode")) == parts
