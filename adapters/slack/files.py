"""Downloads and uploads Slack files. The token is sent only to Slack's own hosts."""

from http import HTTPStatus

from aiohttp import ClientError, ClientResponse, ClientSession, ClientTimeout
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from adapters.channel import FILE_SECONDS, MAX_FILE_BYTES, RetryLater, Undeliverable
from adapters.slack.api import call_api
from core.base.messages import Address, Attachment


async def download(client: AsyncWebClient, file: Attachment) -> bytes:
    found = (await call_api(client.files_info(file=file.reference))).get("file", {})
    if found.get("size", 0) > MAX_FILE_BYTES:
        raise Undeliverable("the file is too big")
    url, headers = _at_slack(client, found.get("url_private", "")), {"Authorization": f"Bearer {client.token}"}
    response, content = await _request("GET", url, headers)
    if response.content_type == "text/html" and found.get("mimetype") != "text/html":
        raise Undeliverable("Slack sent its sign-in page for the file; give the app the scope files:read")
    return content


async def upload(client: AsyncWebClient, address: Address, file: Attachment, content: bytes) -> str:
    slot = await call_api(client.files_getUploadURLExternal(filename=file.file_name, length=len(content)))
    await _request("POST", _at_slack(client, slot.get("upload_url", "")), {}, content)
    files = [{"id": slot["file_id"], "title": file.file_name}]
    await call_api(client.files_completeUploadExternal(files=files, channel_id=address.chat, thread_ts=address.thread))
    return str(slot["file_id"])


def _at_slack(client: AsyncWebClient, address: str) -> URL:
    url = URL(address)
    is_slacks = url.scheme == "https" and (url.host or "").endswith((".slack.com", ".slack-gov.com"))
    if not (is_slacks or (url.host and url.origin() == URL(client.base_url).origin())):
        raise Undeliverable("the file is not kept by Slack")
    return url


async def _request(
    method: str, url: URL, headers: dict[str, str], body: bytes | None = None
) -> tuple[ClientResponse, bytes]:
    try:
        async with (
            ClientSession(timeout=ClientTimeout(total=FILE_SECONDS)) as session,
            session.request(method, url, headers=headers, data=body, allow_redirects=False) as response,
        ):
            if response.status == HTTPStatus.OK:
                return response, await response.read()
            kind = RetryLater if response.status >= HTTPStatus.TOO_MANY_REQUESTS else Undeliverable
            failure: Exception = kind(f"Slack answered HTTP {response.status} for a file")
    except (ClientError, TimeoutError) as error:
        failure = RetryLater(type(error).__name__)
    raise failure  # Raising outside `except` drops the original error, whose headers contain the token.
