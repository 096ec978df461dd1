import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.folding import TextFolder, plain
from core.text.language import detect_language, from_locale
from core.text.scripts import change_script
from core.text.sentences import sentences

fold = TextFolder({"会员": ["VIP", "貴賓"]})
typed = st.text(st.sampled_from("运運费費保固 \n\u200b１2Ａb，。?㎡…ß😀\ud800\x00"), max_size=30) | st.text(max_size=30)


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("運費　ＡＢＣ１２３", "运费 abc123"),
        ("订\u200b单\x00号", "订单号"),
        ("保固", "保修"),
        ("我是VIP吗", "我是会员吗"),
        ("viper 貴賓", "viper 会员"),
    ],
)
def test_folding_leaves_one_spelling(text, folded):
    assert fold(text) == folded


@given(typed)
def test_plain_text_stays_as_it_is_when_made_plain_again(text):
    assert plain(plain(text)) == plain(text)


@given(typed)
def test_every_folded_character_is_traced_to_its_place_in_order(text):
    folded, origins = fold.aligned(text)
    assert len(origins) == len(folded) + 1
    assert origins == sorted(origins)
    assert origins[-1] == len(text)


@pytest.mark.parametrize(
    ("text", "so_far", "language"),
    [
        ("这个多少钱", None, "zh-Hans"),
        ("這個多少錢", "zh-Hans", "zh-Hant"),
        ("有冇得平啲", None, "zh-Hant"),
        ("台北可以", "zh-Hant", "zh-Hant"),
        ("台北可以", "en", "zh-Hans"),
        ("1357", "zh-Hant", "zh-Hant"),
        ("ok", "zh-Hans", "zh-Hans"),
        ("hello", None, "en"),
        ("is it in stock", "zh-Hans", "en"),
        ("please send it to 上海市静安区", None, "en"),
        ("想check下個order", "en", "zh-Hant"),
        ("注文を確認したい", None, "en"),
        ("8888", None, None),
    ],
)
def test_the_language_is_the_one_shown_or_else_the_one_so_far(text, so_far, language):
    assert detect_language(text, so_far=so_far) == language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Make it out to 深圳可美能源有限公司", "en"),
        ("invoice for 美的（上海）有限公司 please", "en"),
        ("is the AirLite 有货吗", "zh-Hans"),
        ("Quiet Max 有现货", "zh-Hans"),
    ],
)
def test_a_chinese_name_in_an_english_sentence_leaves_it_english(text, language):
    assert detect_language(text) == language


@given(typed)
def test_any_text_has_a_language_once_one_is_known(text):
    assert detect_language(text, so_far="en") in ("en", "zh-Hans", "zh-Hant")


def test_an_apps_locale_names_a_script():
    assert [from_locale(each) for each in ("zh-HK", "zh_CN", "zh-Hans-HK", "de", "")] == [
        "zh-Hant",
        "zh-Hans",
        "zh-Hans",
        "en",
        None,
    ]


def test_a_change_of_script_spares_links_code_names_and_meaning():
    text = "退货程序见[说明](https://a.example/软件)，输入 `发票`，找台北的余先生或范发发。"
    assert change_script(text, traditional=True, names=["范发发"]) == (
        "退貨程序見[說明](https://a.example/软件)，輸入 `发票`，找台北的余先生或范发发。"
    )


@pytest.mark.parametrize(
    ("simplified", "traditional"),
    [
        ("通知已被发出，理发店另行通知", "通知已被發出，理髮店另行通知"),
        ("联系人：涂志强、游锦堂", "聯繫人：涂志強、游錦堂"),
        ("讲师是范文芳和余家伟。", "講師是范文芳和余家偉。"),
        ("这是余额，那是游戏币。范围：游客", "這是餘額，那是遊戲幣。範圍：遊客"),
    ],
)
def test_a_change_of_script_goes_by_words_and_keeps_surnames(simplified, traditional):
    assert change_script(simplified, traditional=True) == traditional


def test_sentences_are_not_cut_at_a_version_or_a_list_number():
    assert sentences("Update to 4.2 first. Then retry.\n1. Open it\n好了。真的！") == [
        "Update to 4.2 first.",
        "Then retry.",
        "1. Open it",
        "好了。",
        "真的！",
    ]
