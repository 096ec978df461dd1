import asyncio
import re
import time
from datetime import timedelta

import pytest
import yaml

from adapters.store.connection import open_database
from adapters.store.store import Store
from core.base.clock import system_clock
from ops.doctor import storage
from ops.doctor.checks import DeskChecks
from ops.doctor.findings import ok, run_checks
from ops.doctor.slack import NEEDED_SCOPES, USEFUL_SCOPES
from tests.docs.manual import ROOT
from tests.support import slack as slack_api
from tests.support import telegram as telegram_api
from tests.support.commands import frontdesk, small_desk
from tests.support.demo import write
from tests.support.dispatching import message
from tests.support.model import ModelServer, Reply
from tests.support.slack import FakeSlack
from tests.support.telegram import FakeTelegram

GROUP, CHANNEL = -1001234, "C0123456789"
TOOLS = """
stock:
  description: Stock.
  risk: read
  http: {url: "{{ env.SHOP_URL }}/stock", headers: {X-Key: "{{ env.SHOP_KEY }}"}}
  result: {left: number}
"""


@pytest.fixture
async def telegram():
    async with FakeTelegram() as telegram:
        yield telegram


@pytest.fixture
async def slack():
    async with FakeSlack() as slack:
        yield slack


def with_env(folder, variables):
    write(folder, {".env": "".join(f"{name}={value}\n" for name, value in variables.items())})
    (folder / ".env").chmod(0o600)
    return folder


async def said(folder, check, variables=None):
    """One check's findings, a line each."""
    found = await run_checks({check: DeskChecks(with_env(folder, variables or {})).checks()[check]}, 60)
    assert all(finding.fix for _, finding in found if finding.status in ("warn", "fail"))
    return "\n".join(" ".join(finding).strip() for _, finding in found)


async def test_a_sound_desk_passes_and_nobody_is_written_to(tmp_path, telegram, slack):
    telegram.add_group(GROUP)
    telegram.say(7, "Waiting for the desk")
    staff = {"TELEGRAM_STAFF_CHAT": str(GROUP), "SLACK_STAFF_CHANNEL": CHANNEL}
    async with ModelServer({"ok": True}) as model:
        env = telegram.env | slack.socket_env | model.env | staff
        ended = await frontdesk("doctor", "--desk", small_desk(tmp_path), env=env)
    assert ended.code == 0
    for line in ("@desk_bot", "can open topics", "every scope", "The app is in", "scripted answered", "Failures: 0"):
        assert line in ended.out
    assert set(telegram.calls) == {"getMe", "getWebhookInfo", "getChat", "getChatMember"}
    assert set(slack.calls) == {"auth.test", "apps.connections.open", "conversations.history", "conversations.info"}
    assert not slack.sockets


async def test_every_failure_is_named_in_one_run_with_no_secret(tmp_path, telegram, slack):
    secrets = {
        "TELEGRAM_BOT_TOKEN": "42:hush-telegram",
        "SLACK_BOT_TOKEN": "xoxb-hush",
        "FRONTDESK_LLM_KEY": "hush-model",
        "FRONTDESK_LINK_SECRET": "hush-link",
        "FRONTDESK_DATABASE_URL": "mysql://desk:hush-database@127.0.0.1/desk",
    }
    folder = write(small_desk(tmp_path), {"tools/shop.yaml": TOOLS})
    async with ModelServer(Reply("Wrong keys: hush-model xoxb-hush \x1b[2J", status=401)) as model:
        ended = await frontdesk(
            "doctor", "--json", "--desk", folder, env=telegram.env | slack.env | model.env | secrets
        )
    failed = [row["check"] for row in ended.rows if row["status"] == "fail" and row["fix"]]
    assert (ended.code, failed) == (1, ["secrets", "database", "tools", "tools", "models", "telegram", "slack"])
    assert "hush" not in ended.out + ended.err


async def test_a_check_that_hangs_or_crashes_costs_only_its_own_rest():
    async def check(then):
        yield ok("so far")
        await then()

    found = await run_checks({"hangs": check(asyncio.Event().wait), "crashes": check(lambda: {}["hush"])}, 0.1)
    assert [finding.detail for _, finding in found] == [
        *("so far", "No answer in 0.1 s"),
        *("so far", "It could not be checked (KeyError)"),
    ]


async def test_a_mistake_in_the_files_is_placed_and_the_platforms_are_still_checked(tmp_path, telegram):
    folder = small_desk(tmp_path, "limts: {}")
    assert re.match(r"fail .*desk.yaml:3: .* Did you mean `limits`", await said(folder, "files"))
    assert "ok The token is that of @desk_bot" in await said(folder, "telegram", telegram.env)
    assert (await said(folder, "models")).startswith("warn Not checked")


@pytest.mark.parametrize(
    ("group", "finding"),
    [
        (None, "fail The bot can't see .* chat not found"),
        ({"is_forum": False}, "fail There are no topics .* turn on Topics"),
        ({"status": "left"}, "fail The bot is not a member"),
        ({"status": "member"}, "fail The bot is no admin"),
        ({"can_manage_topics": False}, "fail The bot is no admin who can manage topics"),
        ({"username": "our_staff"}, "warn Anyone can find and join"),
    ],
)
async def test_a_teams_telegram_group(tmp_path, telegram, group, finding):
    if group:
        telegram.add_group(GROUP, **group)
    folder = small_desk(tmp_path, f"staff: {{teams: {{returns: {{telegram: {GROUP}}}}}}}")
    assert re.search(f"{finding}", last := (await said(folder, "telegram", telegram.env)).splitlines()[-1])
    assert "team returns" in last


async def test_a_group_that_moved_is_given_its_new_id(tmp_path, telegram):
    telegram.faults["getChat"].append(telegram_api.refusal(400, "upgraded", migrate_to_chat_id=-1009))
    assert "Set it to -1009." in await said(tmp_path, "telegram", telegram.env | {"TELEGRAM_STAFF_CHAT": "-5"})


async def test_the_webhook_is_compared_with_what_telegram_has(tmp_path, telegram):
    url = "https://desk.example/telegram/webhook"
    env = telegram.env | {"TELEGRAM_WEBHOOK_URL": url, "TELEGRAM_WEBHOOK_SECRET": "s"}
    assert "warn The webhook is not registered" in await said(tmp_path, "telegram", env)
    telegram.webhook = {"url": url}
    assert "ok Telegram delivers to a webhook at desk.example" in await said(tmp_path, "telegram", env)
    assert "not this desk's setting" in await said(tmp_path, "telegram", telegram.env)
    telegram.webhook_state = {"last_error_date": time.time(), "last_error_message": "SSL", "pending_update_count": 3}
    assert re.search("fail .* SSL. Waiting: 3", await said(tmp_path, "telegram", env))
    assert "would refuse" in await said(tmp_path, "telegram", env | {"TELEGRAM_WEBHOOK_URL": "http://desk.example:81"})
    assert "fail Only one of" in await said(tmp_path, "telegram", telegram.env | {"TELEGRAM_WEBHOOK_URL": url})


async def test_slacks_scopes_app_token_and_staff_channel(tmp_path, slack):
    slack.scopes -= {"chat:write", "users:read"}
    slack.faults["conversations.history"].append(slack_api.refusal("not_in_channel"))
    env = slack.socket_env | {"SLACK_APP_TOKEN": "xapp-old", "SLACK_STAFF_CHANNEL": CHANNEL}
    pattern = r"ok .*\nfail .* add chat:write,.*\nwarn .* add users:read,.*\nfail .*SLACK_APP_TOKEN.*\nfail .*`/invite`"
    assert re.match(pattern, await said(tmp_path, "slack", env))
    slack.faults["conversations.history"].append(slack_api.refusal("missing_scope"))
    assert "add groups:history" in await said(tmp_path, "slack", env)


def test_the_scopes_are_those_of_the_manuals_manifest():
    manifest = re.search(r"```yaml manifest\n(.*?)```", (ROOT / "docs/slack.md").read_text(), re.S)[1]
    assert set(yaml.safe_load(manifest)["oauth_config"]["scopes"]["bot"]) == {*NEEDED_SCOPES, *USEFUL_SCOPES}


async def test_services_that_are_down(tmp_path):
    async with FakeTelegram() as telegram, FakeSlack() as slack, ModelServer() as model:
        env = telegram.env | slack.env | model.env
    assert (await said(tmp_path, "telegram", env)).startswith("fail Telegram can't be reached")
    assert (await said(tmp_path, "slack", env)).startswith("fail Slack can't be reached")
    assert "that its server is running" in await said(tmp_path, "models", env)


async def test_a_model_with_no_key_is_not_called_and_an_encoder_or_reranker_that_fails_says_why(tmp_path):
    async with ModelServer() as server:
        settings = (
            f"models: {{small: {{model: m, url: '{server.url}', key_variable: OWN_KEY}}}}\n"
            f"encoder: {{model: e, url: '{server.url}'}}\nknowledge: {{rerank: {{url: '{server.url}/rerank'}}}}"
        )
        folder = write(tmp_path, {"desk.yaml": settings})
        assert await said(folder, "models") == "fail m has no key Set OWN_KEY in .env."
        assert re.match("fail .* answered 404 Check `encoder.url`", await said(folder, "encoder"))
        assert re.match("fail .* answered 404 Check `knowledge.rerank`", await said(folder, "reranker"))


async def test_the_database_and_messages_that_nobody_answers(tmp_path, on_each_database):
    async with open_database(tmp_path) as database:
        await Store(database).inbox.accept([message("Hello?", received_at=system_clock() - timedelta(hours=1))])
    assert re.match("ok .* read and written\nwarn Messages wait for an answer: 1,", await said(tmp_path, "database"))


async def test_a_ruined_file_a_full_disk_and_a_readable_env(tmp_path, monkeypatch):
    write(tmp_path, {"data/frontdesk.db": "Not a database any more"})
    assert re.match("fail .* can't be opened.* backup", await said(tmp_path, "database"))
    monkeypatch.setattr(storage, "_TOO_LITTLE", 2**70)
    assert re.match("fail .* MB are free Make room", await said(tmp_path, "disk"))
    (tmp_path / ".env").chmod(0o644)
    assert "chmod 600" in (await anext(DeskChecks(tmp_path).checks()["secrets"])).fix
