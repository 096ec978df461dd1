"""Checks the Telegram bot's token, webhook and staff groups."""

from collections.abc import Mapping
from contextlib import aclosing
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from adapters.channel import ChatMoved, OutcomeUnknown, RetryLater, Undeliverable
from adapters.telegram.api import TokenRefused
from adapters.telegram.probe import TelegramProbe
from adapters.telegram.settings import TelegramSettings
from ops.doctor.findings import Finding, Findings, fail, ok, warn

_PORTS = (None, 443, 80, 88, 8443)
_ROUTE = "/telegram/webhook"
_RECENT_SECONDS = 3600
_MAKE_ADMIN = "In the group's settings, add the bot as an admin who can Manage topics."


async def check_telegram(settings: TelegramSettings, staff_chats: Mapping[str, str], now: datetime) -> Findings:
    """Checks the Telegram setup. `staff_chats` maps the name of a setting to the chat ID that it holds."""
    if settings.webhook_url and (problem := _webhook_address(settings)):
        yield problem
    async with aclosing(TelegramProbe(settings)) as probe:
        try:
            bot = await probe.bot()
        except TokenRefused:
            yield fail("Telegram refused TELEGRAM_BOT_TOKEN", "Copy it again from @BotFather.")
            return
        except (RetryLater, OutcomeUnknown, Undeliverable) as outage:
            fix = "Check the network and TELEGRAM_API_URL. Where Telegram is blocked, set ALL_PROXY in .env."
            yield fail(f"Telegram can't be reached: {outage}", fix)
            return
        yield ok(f"The token is that of @{bot.get('username')}")
        try:
            yield _receiving(settings, await probe.webhook(), now)
        except (RetryLater, OutcomeUnknown, Undeliverable, TypeError) as outage:
            yield warn(f"Telegram did not say how it delivers: {outage}", "Check again in a minute.")
        for setting, chat in staff_chats.items():
            async for finding in _staff_group(probe, bot["id"], setting, chat):
                yield finding


def _webhook_address(settings: TelegramSettings) -> Finding | None:
    fix = f"Write it as https://YOUR-HOST{_ROUTE}, on port 443, 80, 88 or 8443."
    try:
        url = urlsplit(settings.webhook_url)
        is_allowed = url.scheme == "https" and url.port in _PORTS
    except ValueError:
        return fail("TELEGRAM_WEBHOOK_URL is not a web address", fix)
    # A self-hosted Bot API server accepts any webhook address.
    is_own_server = urlsplit(settings.api_url).hostname != "api.telegram.org"
    if not is_allowed:
        return (warn if is_own_server else fail)("Telegram's own servers would refuse TELEGRAM_WEBHOOK_URL", fix)
    if not url.path.endswith(_ROUTE):
        return warn(f"TELEGRAM_WEBHOOK_URL does not end in {_ROUTE}", "Add that, unless your proxy does.")
    return None


def _receiving(settings: TelegramSettings, webhook: Mapping[str, Any], now: datetime) -> Finding:
    registered, waiting = webhook.get("url") or "", webhook.get("pending_update_count", 0)
    # Only the host is shown, because the path may be a secret.
    elsewhere = f"Telegram delivers to a webhook at {urlsplit(registered).hostname}"
    if registered != settings.webhook_url:
        if not registered:
            return warn("The webhook is not registered yet", "Start or restart `frontdesk serve`, which does that.")
        fix = "`frontdesk serve` takes the bot over as it starts. If another program uses it, make a bot of its own."
        return warn(f"{elsewhere}, which is not this desk's setting", fix)
    if registered and now.timestamp() - webhook.get("last_error_date", 0) < _RECENT_SECONDS:
        problem = f"{elsewhere}, and failed within the hour: {webhook.get('last_error_message')}. Waiting: {waiting}"
        fix = f"Check that `frontdesk serve` runs, that the proxy passes {_ROUTE} on, and its certificate."
        return (fail if waiting else warn)(problem, fix)
    return ok(f"{elsewhere if registered else 'Messages come by long polling'}. Waiting: {waiting}")


async def _staff_group(probe: TelegramProbe, bot: int, setting: str, chat: str) -> Findings:
    where = f"the staff group {chat} ({setting})"
    try:
        group, member = await probe.chat(chat), await probe.membership(chat, bot)
    except ChatMoved as moved:
        yield fail(f"There is a new ID for {where}", f"Set it to {moved.chat}.")
        return
    except Undeliverable as refusal:
        yield fail(f"The bot can't see {where}: {refusal}", f"Check the ID, minus sign included. {_MAKE_ADMIN}")
        return
    except (RetryLater, OutcomeUnknown) as outage:
        yield fail(f"Telegram did not answer about {where}: {outage}", "Check again in a minute.")
        return
    problems = []
    if not group.get("is_forum"):
        problems.append(fail(f"There are no topics in {where}", "In the group's settings, turn on Topics."))
    if member.get("status") in ("left", "kicked"):
        problems.append(fail(f"The bot is not a member of {where}", _MAKE_ADMIN))
    elif not (member.get("status") == "administrator" and member.get("can_manage_topics")):
        problems.append(fail(f"The bot is no admin who can manage topics in {where}", _MAKE_ADMIN))
    if group.get("username"):
        fix = "Make the group private: anyone who joins can read tickets, and answer and approve as staff."
        problems.append(warn(f"Anyone can find and join {where}", fix))
    for finding in problems or [ok(f"The bot can open topics in {where}")]:
        yield finding
