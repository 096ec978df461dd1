import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.masking import Masks, UnknownPlaceholder, mask

PERSONAL = {
    "PHONE": "13912345678|139 1234 5678|１３９－１２３４－５６７８|+86 139-1234-5678|0912-345-678|(02) 2345-6789"
    "|010-62345678|+852 9123 4567|9123 4567|(415) 555-0132|+44 20 7946 0958",
    "EMAIL": "mei.lin+shop@mail.example.com|ｍｅｉ＠ｅｘａｍｐｌｅ．ｃｏｍ|13912345678@example.com",
    "CARD": "4111111111111111|4111 1111 1111 1111|3782-822463-10005|４１１１　１１１１　１１１１　１１１１",
    "ID": "11010519491231002X|110105 19491231 002x|A123456789|Ａ１２３４５６７８９|A123456(3)|AB987654（A）",
}
CASES = [(kind, value) for kind, values in PERSONAL.items() for value in values.split("|")]


@pytest.mark.parametrize(("kind", "value"), CASES)
def test_personal_data_is_masked_beside_chinese_and_english(kind, value):
    assert mask(f"我的是{value}，谢谢 or {value}.") == f"我的是[{kind}]，谢谢 or [{kind}]."


@pytest.mark.parametrize(
    "text",
    [
        "订单号：13912345678",
        "order no. 4111111111111111",
        "SO20310412007 and ORD-13912345678 and 203104120071",
        "4111 1111 1111 1112",
        "A123456780",
        "¥1,299.00，2000-3000元，2030 2031",
        "2031-04-12 09:30:15, 20310412, 04/12/2031",
        "call on 2031-04-12",
        "尾号 5678",
    ],
)
def test_orders_prices_and_dates_are_left(text):
    assert mask(text) == text


def test_a_number_that_could_be_anything_is_masked_after_a_cue():
    assert mask("電話：91234567，身份證 A1234563，貨品 91234567") == "電話：[PHONE]，身份證 [ID]，貨品 91234567"


def test_placeholders_are_stable_and_survive_a_models_retyping():
    masks = Masks()
    assert masks.hide("a@x.example b@x.example") == "[EMAIL_1] [EMAIL_2]"
    assert masks.hide("b@x.example") == "[EMAIL_2]"
    assert masks.restore(r"【EMAIL_2】或EMAIL_1或\[EMAIL\_1\]") == "b@x.example或a@x.example或a@x.example"
    with pytest.raises(UnknownPlaceholder):
        masks.restore("[PHONE_1]")


@given(st.lists(st.sampled_from([value for _, value in CASES] + ["[PHONE_1]", "ID_2", "订单"]) | st.text(max_size=8)))
def test_hiding_then_restoring_gives_the_text_back(pieces):
    masks, text = Masks(), "，".join(pieces)
    assert masks.restore(masks.hide(text)) == text
