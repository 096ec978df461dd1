import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.desk.desk import read_desk
from core.state.scan import Scan
from core.values.finder import find_values, intended_finds
from tests.support.demo import DEMO

desk = read_desk(DEMO)


def found(text, asked=None):
    scan = Scan.of(text, desk.fold, desk.cues)
    find_values(scan, desk.values, wanted=[asked], asked=asked)
    return {name: finds[-1].reading.value for name in desk.values if (finds := intended_finds(scan, scan.finds, name))}


@given(
    st.text("0123456789", min_size=10, max_size=10),
    st.sampled_from(["", " ", "-"]),
    st.sampled_from(["", "#", "单号", "order", "no. "]),
    st.booleans(),
)
def test_a_code_is_found_however_it_is_typed(digits, separator, prefix, full_width):
    code = f"20{digits}"
    text = separator.join([code[:4], code[4:8], code[8:]])
    text = "".join(chr(ord(c) + 0xFEE0) if full_width and c != " " else c for c in text)
    assert found(f"{prefix}{text}到了吗")["order_id"] == code


@given(
    st.text(max_size=60) | st.text("20 1357-*尾号地址路号不是,。千k", max_size=40),
    st.sampled_from([None, *desk.values]),
)
def test_no_text_breaks_the_search_and_a_text_value_is_always_the_customers_own(text, asked):
    assert found(text, asked).get("address", "") in text


@pytest.mark.parametrize(
    ("text", "asked", "digits"),
    [
        ("4821", "phone_digits", "4821"),
        ("139****4821", None, "4821"),
        ("my mobile is +852 9123 4821", None, "4821"),
        ("電話末四碼：４８２１", None, "4821"),
        ("(212) 555-4821", "phone_digits", "4821"),
        ("my phone is +1 (212) 555 4821", None, "4821"),
        ("212.555.4821", "phone_digits", "4821"),
        ("（021）6123-4821", "phone_digits", "4821"),
        ("203012345678 (4821)", None, "4821"),
        ("四八二一", "phone_digits", "4821"),
        ("不是1234 是4821", "phone_digits", "4821"),
        ("203012345678 4821", None, "4821"),
        ("4821", None, None),
        ("满1000可以分期吗", "phone_digits", None),
        ("203012345678 实付4821元", None, None),
        ("1111 2222 3333 4821", "phone_digits", None),
    ],
)
def test_digits_are_taken_only_where_they_are_meant_as_the_proof(text, asked, digits):
    assert found(text, asked).get("phone_digits") == digits


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("预算四千五", 4500),
        ("三四千块", 4000),
        ("1万2以内", 12000),
        ("2万3500以内", 23500),
        ("预算1万5千", 15000),
        ("预算3千500", 3500),
        ("预算1万零500", 10500),
        ("千五蚊", 1500),
        ("預算萬八", 18000),
        ("预算1.5万", 15000),
        ("万一超预算呢", None),
        ("under 3.5k", 3500),
        ("budget 3,000-4,500", 4500),
        ("about two thousand", 2000),
        ("Voyager 14 under 5000", 5000),
        ("想买一台看看", None),
    ],
)
def test_an_amount_is_read_as_people_write_it(text, budget):
    assert found(text).get("budget") == budget


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("地址改成：杭州市西湖区文三路８号（北门） 谢谢", "杭州市西湖区文三路８号（北门）"),
        ("麻煩改寄到新北市板橋區文化路二段9號可以嗎", "新北市板橋區文化路二段9號"),
        ("please change the address to 7 Mill Lane, Ningbo, thanks", "7 Mill Lane, Ningbo"),
        ("地址是北京市西城区西单北大街9号2单元301", "北京市西城区西单北大街9号2单元301"),
        ("改地址 这单改到苏州市平江路6号 手机13900004821", "苏州市平江路6号"),
        ("new address: Flat 2, Number 8 West End Road, phone ends 4821", "Flat 2, Number 8 West End Road"),
        ("send it to 7 Mill Lane, Ningbo, order number 203012345678", "7 Mill Lane, Ningbo"),
        ("new address: 7 Mill Lane, Yum! Tower, Room 3", "7 Mill Lane, Yum! Tower, Room 3"),
        ("地址改成杭州市文三路8号 嗨！公寓3楼！谢谢！", "杭州市文三路8号 嗨！公寓3楼"),
        ("send it to Flat 2; 7 Mill Lane; Ningbo!", "Flat 2; 7 Mill Lane; Ningbo"),
        ("Wrong address, I moved! 7 Mill Lane, Ningbo! Thanks!", "7 Mill Lane, Ningbo"),
        ("send it to 7 Mill Lane! When will it come?", "7 Mill Lane"),
        ("send it to 7 Mill Lane! Phone ends 4821", "7 Mill Lane"),
        ("change the address from 7 Mill Lane, Ningbo to 9 Elm Road, Wuxi", "9 Elm Road, Wuxi"),
        ("change the address to 9 Elm Road, Wuxi from 7 Mill Lane, Ningbo", "9 Elm Road, Wuxi"),
        ("地址由苏州市平江路6号换到无锡市中山路9号", "无锡市中山路9号"),
        ("地址從台中市民權路6號到台南市成功路9號", "台南市成功路9號"),
        ("address: 7 Mill Lane, next to 9 Elm Road", "7 Mill Lane, next to 9 Elm Road"),
        ("地址写错了", None),
    ],
)
def test_an_address_is_kept_as_typed_without_the_talk_around_it(text, address):
    assert found(text).get("address") == address


@pytest.mark.parametrize(
    ("text", "name", "option"),
    [
        ("it isn't broken, I changed my mind", "reason", "unwanted"),
        ("坏了 所以不想要", "reason", "faulty"),
        ("不要公司的 开给我自己", "invoice_kind", "personal"),
        ("个人的改成企业的", "invoice_kind", "company"),
        ("switch it from personal to company", "invoice_kind", "company"),
        ("titan16和airlite", "product", ["Titan 16", "AirLite 13"]),
    ],
)
def test_a_choice_heeds_denials_and_corrections(text, name, option):
    assert found(text)[name] == option
