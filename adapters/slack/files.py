"""Downloads and uploads Slack files. The token is sent only to Slack's own hosts."""

from http import HTTPStatus

from aiohttp import ClientError, ClientResponse
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from adapters.channel import FILE_SECONDS, MAX_FILE_BYTES, RetryLater, Undeliverable
from adapters.slack.api import call_api
from adapters.slack.client import open_session
from core.base.messages import Address, Attachment

_MAX_REDIRECTS = 5


async def download(client: AsyncWebClient, file: Attachment) -> bytes:
    found = (await call_api(client.files_info(file=file.reference))).get("file", {})
    if found.get("size", 0) > MAX_FILE_BYTES:
        raise Undeliverable("the file is too big")
    # For a PDF, `url_private` redirects to a viewer.
    response, content = await _follow(client, URL(found.get("url_private_download") or found.get("url_private", "")))
    if response.content_type == "text/html" and found.get("mimetype") != "text/html":
        raise Undeliverable("Slack sent its sign-in page for the file; give the app the scope files:read")
    return content


async def upload(client: AsyncWebClient, address: Address, file: Attachment, content: bytes) -> str:
    slot = await call_api(client.files_getUploadURLExternal(filename=file.file_name, length=len(content)))
    response, _ = await _request(client, "POST", URL(slot.get("upload_url", "")), {}, content)
    _check_status(response)
    files = [{"id": slot["file_id"], "title": file.file_name}]
    await call_api(client.files_completeUploadExternal(files=files, channel_id=address.chat, thread_ts=address.thread))
    return str(slot["file_id"])


async def _follow(client: AsyncWebClient, url: URL) -> tuple[ClientResponse, bytes]:
    """Follows redirects with the token, which aiohttp would drop. Enterprise Grid keeps files on a second host."""
    for _ in range(_MAX_REDIRECTS + 1):
        response, content = await _request(client, "GET", url, {"Authorization": f"Bearer {client.token}"})
        if not (HTTPStatus.MULTIPLE_CHOICES < response.status < HTTPStatus.BAD_REQUEST):
            _check_status(response)
            return response, content
        url = url.join(URL(response.headers.get("Location", "")))
    raise Undeliverable("Slack keeps redirecting the request for the file")


async def _request(
    client: AsyncWebClient, method: str, url: URL, headers: dict[str, str], body: bytes | None = None
) -> tuple[ClientResponse, bytes]:
    if not is_slack_address(url, client.base_url):
        raise Undeliverable("the file is not kept by Slack")
    try:
        async with (
            open_session(client, FILE_SECONDS) as session,
            session.request(method, url, headers=headers, data=body, allow_redirects=False) as response,
        ):
            return response, await response.read()
    except (ClientError, TimeoutError) as error:
        failure = RetryLater(type(error).__name__)
    raise failure  # Raising outside `except` drops the original error, whose headers contain the token.


def is_slack_address(url: URL, api_url: str) -> bool:
    is_slacks = url.scheme == "https" and (url.host or "").endswith((".slack.com", ".slack-gov.com"))
    return is_slacks or bool(url.host and url.origin() == URL(api_url).origin())


def _check_status(response: ClientResponse) -> None:
    if response.status != HTTPStatus.OK:
        kind = RetryLater if response.status >= HTTPStatus.TOO_MANY_REQUESTS else Undeliverable
        raise kind(f"Slack answered HTTP {response.status} for a file")
