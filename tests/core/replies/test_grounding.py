import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.replies.grounding import grounding_problem, unsupported_figure

PASSAGES = [
    "会员**满 1,000 元**送 99 积分，耗材不支持退换。保修 2 年，配件八五折。周一至周五 9:00-18:00 营业。",
    "Model XK-200 ships on 2031-03-05 within 3-5 days. See https://help.example.com/Fix or write to care@example.com.",
]


@pytest.mark.parametrize("quote", ["會員滿１０００元送99積分", "耗材不支持退换", "model xk-200  ships", "保修2年"])
def test_a_quote_is_found_whatever_its_script_width_and_spacing(quote):
    assert grounding_problem("好的", [quote], PASSAGES) is None


@pytest.mark.parametrize(
    ("quotes", "reason"),
    [
        ([], "quotes nothing"),
        (["会员"], "too short"),
        (["……。。"], "too short"),
        (["耗材不支持退换", "全场都送积分"], "not in the evidence"),
        (["9 积分，耗材"], "not in the evidence"),
        (["支持退换"], "not in the evidence"),
        (["营业。Model XK-200"], "not in the evidence"),
    ],
)
def test_a_missing_or_distorted_quote_is_a_reason(quotes, reason):
    assert reason in grounding_problem("好的", quotes, PASSAGES)


@pytest.mark.parametrize(
    "text",
    [
        "满1000.00元送九十九积分，满一千元即可，保修兩年",
        "Spend one thousand for ninety-nine points; a two-year warranty, 15% off parts, three to five days.",
        "3月5日发货，即 March 5th, 2031",
        "星期一到星期五，上午九点到晚上6点。Monday to Friday, 9 am to 6 pm.",
        "xk200: [help](https://help.example.com/Fix)，或 Care@example.com。",
        "1. 请稍等一下\n2. 千万不要着急，十分感谢，一般都可以\n7. One moment, no one minds.",
    ],
)
def test_figures_that_the_evidence_has_may_be_respelled(text):
    assert unsupported_figure(text, PASSAGES) is None


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("送 990 积分", "990"),
        ("满100元", "100"),
        ("保修一年", "1"),
        ("保修半年", "0.5"),
        ("七天内", "7"),
        ("三百五", "350"),
        ("一万零五十元", "10050"),
        ("2万积分", "20000"),
        ("a hundred and twenty days", "120"),
        ("one week", "1"),
        ("5月3日发货", "05-03"),
        ("2032-03-05", "2032"),
        ("周六营业", "saturday"),
        ("until 18:30", "6:30"),
        ("Model XK-300", "xk300"),
        ("https://help.example.com/Fixes", "Fixes"),
        ("go to refunds.example.net", "refunds.example.net"),
        ("are@example.com", "are@"),
    ],
)
def test_a_figure_that_the_evidence_lacks_is_named(text, named):
    assert named in grounding_problem(text, ["耗材不支持退换"], PASSAGES)


@given(st.integers(0, 10**7), st.integers(0, 10**7))
def test_numbers_match_whole_and_by_value(said, written):
    assert (unsupported_figure(f"共{said}元", [f"It costs {written:,}.00."]) is None) == (said == written)


@given(st.text("0159一两十百万点半月日周折:.,-/@ amx", max_size=30) | st.text(max_size=30))
def test_a_passage_always_backs_its_own_words(text):
    assert unsupported_figure(f"见 {text}", [f"见 {text}"]) is None
