"""Posts a part once. Slack has no idempotency key, so each post carries an ID that a later try can look for."""

import logging
from datetime import datetime
from typing import Any

from slack_sdk.web.async_client import AsyncWebClient

from adapters.channel import Attempt, Part, Undeliverable
from adapters.slack.api import call_api
from core.base.messages import Address

log = logging.getLogger(__name__)

CLOCK_SKEW_SECONDS = 60
MAX_PAGES = 5


async def post_once(client: AsyncWebClient, address: Address, part: Part, attempt: Attempt) -> str:
    if attempt.unclear_since and (ts := await _already_posted(client, address, attempt.id, attempt.unclear_since)):
        return ts
    try:
        return await _post(client, address, part, attempt.id)
    except Undeliverable as refusal:
        if str(refusal) not in ("invalid_blocks", "msg_blocks_too_long"):
            raise
        log.warning("Slack refused a reply's layout (%s), so it goes as plain text", refusal)
        return await _post(client, address, {"text": part["text"]}, attempt.id)


async def _post(client: AsyncWebClient, address: Address, part: Part, part_id: str) -> str:
    call = client.chat_postMessage(
        channel=address.chat,
        thread_ts=address.thread,
        metadata={"event_type": "frontdesk_reply", "event_payload": {"id": part_id}},
        mrkdwn=False,
        unfurl_links=False,
        unfurl_media=False,
        **part,
    )
    return str((await call_api(call)).get("ts", ""))


async def _already_posted(client: AsyncWebClient, address: Address, part_id: str, since: datetime) -> str | None:
    oldest = f"{since.timestamp() - CLOCK_SKEW_SECONDS:.6f}"
    query: dict[str, Any] = {"channel": address.chat, "oldest": oldest, "include_all_metadata": True, "limit": 200}
    for _ in range(MAX_PAGES):
        try:
            page = await call_api(
                client.conversations_replies(ts=address.thread, **query)
                if address.thread
                else client.conversations_history(**query)
            )
        except Undeliverable as refusal:  # Sending a reply twice is better than not sending it.
            log.warning("Can't check whether a Slack reply got through (%s), so it goes again", refusal)
            return None
        for message in page.get("messages", ()):
            if message.get("metadata", {}).get("event_payload", {}).get("id") == part_id:
                return str(message["ts"])
        query["cursor"] = page.get("response_metadata", {}).get("next_cursor")
        if not query["cursor"]:
            break
    return None
