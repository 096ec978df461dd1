import pytest

from core.desk.desk import read_desk
from ops.gaps.entries import EntrySection, names_for, parsed, written
from ops.gaps.placeholders import Masker
from ops.gaps.words import SmallTalkFilter
from tests.support.demo import DEMO


@pytest.fixture(scope="module")
def desk():
    return read_desk(DEMO)


@pytest.fixture(scope="module")
def words(desk):
    return SmallTalkFilter(desk)


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Hi Tom, sorry for the wait! We don't wrap gifts. Have a nice day.", "We don't wrap gifts."),
        ("Good morning, I'm Sarah from Sunhill. Let me check that for you.", ""),
        ("Sorry to say we don't wrap.", "Sorry to say we don't wrap."),
        ("Yes.", "Yes."),
        ("No problem, iPhones work too.", "iPhones work too."),
        ("Which model do you have?", ""),
        ("Steps:\n1. Open the app.\n2. Tap Reset.\n\nBest regards,\nMei", "Steps:\n1. Open the app.\n2. Tap Reset."),
        (
            "See https://example.com/help/360012345?a=1 for more.",
            "See https://example.com/help/360012345?a=1 for more.",
        ),
        ("親，您好～讓您久等了。可以刻字喔，下單時備註即可。謝謝您的支持！", "可以刻字喔，下單時備註即可。"),
        ("好的，我帮您查一下", ""),
        ("不好意思，暂时不支持。如有其他问题，欢迎随时联系我们。", "暂时不支持。"),
        ("Mr Chen, parcel SF1234567890123 is wrapped.", "Parcel [NUMBER] is wrapped."),
        ("已经给陈先生和张伟发了邮件到 a@example.com", "已经给[NAME]和[NAME]发了邮件到 [EMAIL]"),
        ("We deliver to 12 Elm Road, Leeds.", "We deliver to [ADDRESS]."),
    ],
)
def test_what_is_kept_of_a_reply(desk, words, said, kept):
    assert words.answer(Masker(desk, [], ["Mei", "张伟"])(said)) == kept


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Hi, my name is Ann Lee, do you sell printers? Thanks", "do you sell printers?"),
        ("you stupid bot, do you sell printers?", "do you sell printers?"),
        ("你好，我叫王小明，能刻字吗", "能刻字吗"),
        ("Can 202600000101 be gift wrapped?", "Can [ORDER_ID] be gift wrapped?"),
        ("order number 202600000101", ""),
        ("邮件进了垃圾箱怎么办", "邮件进了垃圾箱怎么办"),
    ],
)
def test_what_is_kept_of_a_question(desk, words, said, kept):
    assert words.question(Masker(desk, [], [])(said)) == kept


def test_an_entry_reads_back_as_it_was_written_unless_it_was_restructured():
    entry = {
        "en": EntrySection(
            questions=("../Is *it* <b>free</b>?", "any_fee [now]"), answer="Yes.\n\n- [Terms](https://a.example)"
        ),
        "zh": EntrySection(questions=("免费吗",), answer="免费。"),
    }
    assert parsed(written(entry)) == entry
    assert next(names_for(entry)) == "faq/is-it-b-free-b.md"
    assert parsed(written(entry) + "\n## More\n\nText\n") is parsed("Intro\n" + written(entry)) is None
