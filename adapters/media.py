"""Reads customers' pictures in a process of their own, and has their voice notes transcribed by an endpoint."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from adapters.sandbox import ProcessSandbox
from core.desk.integrations import VoiceSettings
from core.state.ports import MediaUnread
from knowledge.formats import ocr
from knowledge.notices import Unreadable

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")

_MEGABYTES = 1536


class _Transcript(BaseModel):
    text: str


class Media:
    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables
        self._sandbox = ProcessSandbox(workers=1, megabytes=_MEGABYTES)

    @cached_property
    def has_ocr(self) -> bool:
        return ocr.is_installed()

    async def text_in(self, picture: bytes, seconds: float) -> str:
        return await self._in_sandbox(ocr.text_in, picture, seconds)

    async def for_model(self, picture: bytes, seconds: float) -> bytes:
        return await self._in_sandbox(ocr.as_small_jpeg, picture, seconds)

    async def transcribe(self, settings: VoiceSettings, name: str, sound: bytes) -> str:
        import httpx
        from socksio import SOCKSError

        key = self._variables.get(settings.key_variable)
        try:
            response = await self._client.post(
                f"{str(settings.url).rstrip('/')}/audio/transcriptions",
                headers={"Authorization": f"Bearer {key}"} if key else {},
                data={"model": settings.model},
                files={"file": (name, sound)},
            )
            if not response.is_success:
                raise MediaUnread(f"the transcription endpoint answered {response.status_code}")
            return _Transcript.model_validate_json(response.content).text
        except (httpx.HTTPError, SOCKSError, UnicodeError, ValidationError) as error:
            raise MediaUnread(f"the transcription failed ({type(error).__name__})") from None

    async def aclose(self) -> None:
        await self._sandbox.close()
        if client := vars(self).pop("_client", None):
            await client.aclose()

    @cached_property
    def _client(self) -> "httpx.AsyncClient":
        import httpx  # A desk that takes no voice notes starts without it.

        return httpx.AsyncClient(timeout=None)  # The turn has a deadline of its own.

    async def _in_sandbox(self, read: Callable[[bytes], T], picture: bytes, seconds: float) -> T:
        try:
            return await self._sandbox.run(read, picture, seconds=seconds)
        except (Unreadable, MemoryError, ChildProcessError) as error:
            raise MediaUnread(str(error) or type(error).__name__) from None
