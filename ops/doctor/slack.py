"""Checks the Slack app's tokens, scopes and staff channels."""

from collections.abc import Mapping, Set
from contextlib import aclosing, suppress

from adapters.channel import Undeliverable
from adapters.slack.api import FAILURES, TokenRefused
from adapters.slack.probe import SlackProbe
from adapters.slack.settings import SlackSettings
from ops.doctor.findings import Finding, Findings, fail, ok, warn

NEEDED_SCOPES = {"chat:write": "replies", "im:history": "direct messages", "app_mentions:read": "mentions"}
USEFUL_SCOPES = {
    "channels:history": "follow-ups in public channels",
    "groups:history": "follow-ups in private channels",
    "mpim:history": "group messages",
    "files:read": "passing on files from Slack",
    "files:write": "passing on files to Slack",
    "users:read": "people's names",
}
_BOT_TOKEN = "Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
_NETWORK = "Check the network and SLACK_API_URL. Where Slack is blocked, set ALL_PROXY in .env."


async def check_slack(settings: SlackSettings, staff_chats: Mapping[str, str]) -> Findings:
    """Checks the Slack setup. `staff_chats` maps the name of a setting to the channel ID that it holds."""
    async with aclosing(SlackProbe(settings)) as probe:
        async for finding in _findings(probe, settings, staff_chats):
            yield finding


async def _findings(probe: SlackProbe, settings: SlackSettings, staff_chats: Mapping[str, str]) -> Findings:
    try:
        bot, scopes = await probe.bot()
    except (TokenRefused, Undeliverable) as refusal:
        yield fail(f"Slack refused SLACK_BOT_TOKEN ({refusal})", _BOT_TOKEN)
        yield await _receiving(probe, settings)
        return
    except FAILURES as outage:
        yield fail(f"Slack can't be reached: {outage}", _NETWORK)
        return
    if bot.get("bot_id"):
        yield ok(f"The token is that of @{bot.get('user', bot['user_id'])} in {bot.get('team', bot.get('team_id'))}")
    else:
        yield fail("SLACK_BOT_TOKEN is a person's token", _BOT_TOKEN)
    for finding in _scopes(scopes):
        yield finding
    yield await _receiving(probe, settings)
    for setting, channel in staff_chats.items():
        yield await _staff_channel(probe, f"the staff channel {channel} ({setting})", channel)


def _scopes(granted: Set[str] | None) -> list[Finding]:
    if granted is None:
        return [warn("Slack did not list the token's scopes", "Compare them with the manifest in docs/slack.md.")]
    findings = []
    for verdict, scopes in ((fail, NEEDED_SCOPES), (warn, USEFUL_SCOPES)):
        if missing := [scope for scope in scopes if scope not in granted]:
            lost = ", ".join(scopes[scope] for scope in missing)
            findings.append(verdict(f"Scopes are missing for {lost}", _add(", ".join(missing))))
    return findings or [ok("It has every scope")]


def _add(scopes: str) -> str:
    return f"Under OAuth & Permissions, add {scopes}, then reinstall the app."


async def _receiving(probe: SlackProbe, settings: SlackSettings) -> Finding:
    if not settings.app_token:
        if settings.signing_secret.get_secret_value().startswith(("xox", "xapp-")):
            return fail("SLACK_SIGNING_SECRET holds a token", "Copy the Signing Secret from Basic Information.")
        return ok("Events come over HTTP, to /slack/events. Only an event can prove the signing secret")
    try:
        await probe.try_app_token()
    except (TokenRefused, Undeliverable) as refusal:
        fix = "Turn on Socket Mode, and under Basic Information make an app-level token with connections:write."
        return fail(f"Slack refused SLACK_APP_TOKEN ({refusal})", fix)
    except FAILURES as outage:
        return fail(f"Slack did not answer about SLACK_APP_TOKEN: {outage}", _NETWORK)
    if settings.signing_secret:
        fix = "Remove SLACK_APP_TOKEN to receive over HTTP, or else SLACK_SIGNING_SECRET."
        return warn("Events come by Socket Mode, so /slack/events is not served", fix)
    return ok("Events come by Socket Mode")


async def _staff_channel(probe: SlackProbe, where: str, channel: str) -> Finding:
    try:
        await probe.check_membership(channel)
    except Undeliverable as refusal:
        if str(refusal) == "missing_scope":
            return fail(f"The app may not read {where}", _add("groups:history, or channels:history if it is public"))
        return fail(f"The app is not in {where}: {refusal}", "Check the ID, and `/invite` the app in that channel.")
    except FAILURES as outage:
        return fail(f"Slack did not answer about {where}: {outage}", "Check again in a minute.")
    with suppress(*FAILURES):  # The desk does not need the scope for this call, so a failure is ignored.
        if await probe.is_archived(channel):
            return fail(f"Nothing can be posted in {where}, which is archived", "Unarchive it, or name another.")
    return ok(f"The app is in {where}")
