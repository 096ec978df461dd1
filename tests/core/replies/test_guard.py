import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.clock import system_clock
from core.base.messages import Address, Button, Inbound
from core.desk.desk import read_desk
from core.replies.absolutes import soften_claims
from core.replies.guard import guard_draft, is_banned
from core.state.conversation import Conversation
from core.state.draft import Draft
from core.state.turn import Turn
from core.text.language import detect_language
from core.tracing.recorder import Recorder


@pytest.fixture(scope="module")
def turn_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    (folder / "desk.yaml").write_text("guard: {banned_words: [赌博, bet, 大麻], allowed_phrases: 大麻烦}")
    desk = read_desk(folder)

    def turn(text="hello"):
        message = Inbound(
            key="1", address=Address(channel="c", chat="1"), user="u", received_at=system_clock(), text=text
        )
        recorder = Recorder("t")
        return Turn(message, Conversation(), "en", desk, services=None, recorder=recorder, llm=None)

    return turn


def answer(text="Fine.", **fields):
    return Draft(outcome="answered", text=text, **fields)


def test_banned_words_match_folded_and_whole(turn_of):
    assert all(is_banned(turn_of(text)) for text in ("賭博", "赌\u200b 博", "我想ＢＥＴ啦", "赌**博**", "大麻烦和大麻"))
    assert not any(is_banned(turn_of(text)) for text in ("a better alphabet", "有大麻煩了", "打赌，博士"))


def test_a_banned_word_anywhere_in_a_reply_gives_the_set_reply(turn_of):
    for draft in (answer("Place a bet"), answer(details="賭博"), answer(buttons=(Button(id="1", label="Bet"),))):
        turn = turn_of()
        assert guard_draft(turn, draft) == turn.say("refused", "banned")


def test_an_unrendered_variable_is_blocked_and_alerted(turn_of):
    turn = turn_of()
    assert guard_draft(turn, answer(details=r"Hi {{ \_name }}")) == turn.say("error", "fault")
    assert [alert.subject for alert in turn.alerts] == ["{{ _name }}"]


def test_braces_from_the_customer_or_the_evidence_are_text(turn_of):
    turn = turn_of("Engrave {{Mei}} on it")
    for draft in (answer("Engraving: {{Mei}}"), answer("Type {{code}}", evidence=("Use {{code}} here",))):
        assert guard_draft(turn, draft) == draft
    assert not turn.alerts


def test_softening_is_traced(turn_of):
    turn = turn_of()
    assert guard_draft(turn, answer(details="It is 100% safe.")).details == "It is generally safe."
    assert [(step.name, step.notes) for step in turn.recorder.steps()] == [("guard", {"actions": ["softened 100%"]})]


SOFTENED = {
    "这款绝对防水，肯定没问题": "这款一般防水，应该没问题",
    "我們保證明天送達，一定會準時": "我們預計明天送達，應該會準時",
    "這款絕對不會漏水": "這款一般不會漏水",
    "百分之百安全": "通常安全",
    "我们100%保证明天到": "我们预计明天到",
    "这是100%纯棉的": "这是纯棉的",
    "Guaranteed delivery by noon.": "Expected delivery by noon.",
    "It is a guaranteed fit.": "It is an expected fit.",
    "We guarantee it will definitely arrive.": "We expect it should arrive.",
    "It's 100% guaranteed to work.": "It's expected to work.",
    "Restarting with `reset` definitely works.": "Restarting with `reset` most likely works.",
    "It is 100% cotton.": "It is cotton.",
}
LEFT = [
    "取绝对值，退还保证金，提供质量保证",
    "不一定能到，也无法保证时效，不能100%保证有货",
    "不是絕對安全，我不敢肯定",
    "绝对不要放入微波炉，请一定保管好，需要一定时间",
    "感谢您的肯定！充到100%需要两小时",
    "Delivery is not guaranteed, and we can't guarantee that it isn't 100% safe.",
    "Charge it to 100% first. There is a money-back guarantee.",
    "See https://example.com/guaranteed or `guaranteed`.",
]


@pytest.mark.parametrize(("text", "softer"), [*SOFTENED.items(), *zip(LEFT, LEFT, strict=True)])
def test_claims_are_softened_and_lookalikes_left(text, softer):
    assert soften_claims(text, [], detect_language(text))[0] == softer


def test_evidence_backs_only_the_claim_that_it_makes():
    evidence = ["面料为100%纯棉，绝对正品。", "Arrival is not guaranteed."]
    assert (
        soften_claims("It is 100% cotton and 100% safe.", evidence, "en")[0] == "It is 100% cotton and generally safe."
    )
    assert soften_claims("絕對正品，絕對耐用", evidence, "zh-Hant")[0] == "絕對正品，一般耐用"
    assert soften_claims("Arrival is guaranteed.", evidence, "en")[0] == "Arrival is expected."


@given(st.lists(st.sampled_from([*SOFTENED, *LEFT]), max_size=4).map("\n".join))
def test_a_quoted_passage_is_never_changed_and_softening_settles(text):
    assert soften_claims(text, [text], "zh-Hans") == (text, [])
    softer, _ = soften_claims(text, [], "zh-Hans")
    assert soften_claims(softer, [], "zh-Hans") == (softer, [])
