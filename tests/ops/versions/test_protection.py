import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from ops.doctor.tools import check_tools
from ops.versions.protection import weakenings
from tests.support.commands import frontdesk
from tests.support.demo import write
from tests.support.running import LEAD, greeter, running
from tests.support.waiting import until

PLAIN = "languages: [en]\nencoder: {model: none}\nlimits: {messages_per_minute: 10000}\n"
APPROVAL = "autonomy: {approval_above: 50}\n"
IDENTITY = "identity: {record: booking, proof: pin, verify: check_pin, user_tries: 3}\nweb_chat: true\n"
SETTINGS = PLAIN + APPROVAL + IDENTITY
TOOLS = """
check_pin: {description: d, risk: read, arguments: {booking: text, pin: text}, http: {url: "http://127.0.0.1/pin"}}
show: {description: Shows, risk: read, arguments: {booking: text}, http: {url: "http://127.0.0.1/show"}}
refund:
  description: Refunds
  risk: change
  arguments: {price: number, booking: text}
  amount: price
  http: {method: POST, url: "http://127.0.0.1/refund/{{ customer_id }}"}
"""


def protected(folder, old="", new=""):
    assert old in SETTINGS + TOOLS
    files = {"desk.yaml": SETTINGS, "tools/all.yaml": TOOLS}
    return write(greeter(folder), {name: text.replace(old, new) for name, text in files.items()})


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (
            IDENTITY,
            "",
            "`identity` is removed. `refund` no longer checks whose `booking` it is given. Anyone could use",
        ),
        (APPROVAL, "", "`autonomy.approval_above` is removed."),
        ("above: 50", "above: 5000", "goes from 50 to 5000"),
        ("user_tries: 3", "user_tries: 30", "`identity.user_tries` goes from 3 to 30."),
        ("user_tries: 3", "lock_minutes: 1", "`identity.lock_minutes` goes from 60 to 1."),
        ("Shows,", "Shows, public: true,", "Anyone could use `show`."),
        ("{booking: text}", "{number: text}", "Anyone could use `show`."),
        ("/{{ customer_id }}", "", "no longer takes the linked `customer_id`"),
        ("  amount: price\n", "", "which decides on approval, is removed"),
        ("amount: price", "amount: price / 100", "which decides on approval, is changed"),
        ('/pin"', '/pin", take: "true"', "`check_pin`, which checks identity, is changed"),
        ("change\n  arguments: {price: number, booking: text}\n  amount: price", "read", "becomes a read"),
        ("above: 50", "above: 0", ""),
        ("user_tries: 3", "user_tries: 2, lock_minutes: 90, open_hours: 1", ""),
        ("Refunds", "Pays back", ""),
    ],
)
def test_an_edit_is_a_weakening_unless_it_is_known_to_be_safe(tmp_path, old, new, says):
    before, after = read_desk(protected(tmp_path / "a")), read_desk(protected(tmp_path / "b", old, new))
    found = " ".join(weakenings(before, after))
    assert says in found
    assert bool(found) == bool(says)


def test_adding_protection_is_no_weakening_and_doctor_asks_for_it(tmp_path):
    bare = write(tmp_path / "a", {"tools/all.yaml": TOOLS.replace("/{{ customer_id }}", "")})
    before, after = read_desk(bare), read_desk(protected(tmp_path / "b"))
    assert not weakenings(before, after)
    warnings = [
        [found.detail for found in check_tools(files, {}) if found.status == "warn"] for files in (before, after)
    ]
    assert warnings == [["Anyone can make a change with refund, without proving who they are"], []]


async def test_settings_cut_short_are_held_and_the_finished_edit_goes_live(tmp_path):
    async with running(protected(tmp_path)) as desk:
        live = desk.engine.desk().version
        write(tmp_path, {"desk.yaml": PLAIN + APPROVAL})
        (alert,) = await until(desk.store.alerts.latest)
        assert (alert.kind, "`identity` is removed" in alert.text) == ("protection_weakened", True)
        await desk.control.try_candidate(100, LEAD)
        assert (await desk.store.versions.rollout()).version_for("terminal:ann") == live
        await desk.control.try_candidate(0, LEAD)
        assert (await desk.say("hello")).trace.desk_version == live

        write(tmp_path, {"desk.yaml": SETTINGS, "wording/own.yaml": "greeting: two"})
        await desk.until_it_says("two")
        assert len(await desk.store.alerts.latest()) == 1


async def test_settings_emptied_while_stopped_are_held_until_promoted(tmp_path):
    async with running(protected(tmp_path)) as desk:
        live = desk.engine.desk().version
    write(tmp_path, {"desk.yaml": ""})
    async with running(tmp_path) as desk:
        assert (desk.engine.desk().version, desk.engine.desk().settings.web_chat) == (live, True)
        assert [alert.kind for alert in await desk.store.alerts.latest()] == ["protection_weakened"]

        assert "`identity` is removed" in (await frontdesk("versions", "promote", "--desk", tmp_path)).out
        await until(lambda: not desk.engine.desk().settings.identity.record)
        weak = desk.engine.desk().version

        write(tmp_path, {"desk.yaml": SETTINGS + "name: Mended"})
        await until(lambda: desk.engine.desk().settings.identity.record)
        with pytest.raises(ConfigError, match="protects customers less"):
            await desk.control.roll_back(LEAD)
        assert (await desk.control.roll_back(LEAD, weak)).live == weak


async def test_files_that_cannot_be_compared_with_the_live_version_start_only_once_promoted(tmp_path):
    async with running(protected(tmp_path)) as desk:
        await desk.control.store_files({"desk.yaml": b"a_setting_of_another_release: 1"})
        await desk.control.promote(LEAD)
    with pytest.raises(ConfigError, match="versions promote"):
        async with running(tmp_path):
            pass
    assert (await frontdesk("versions", "promote", "--desk", tmp_path)).code == 0
    async with running(tmp_path) as desk:
        assert await desk.greeting() == "one"
