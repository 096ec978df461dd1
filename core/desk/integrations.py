"""The settings in `desk.yaml` for pictures, voice notes, webhooks and the chat on the business's own site."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, HttpUrl, PositiveFloat

from core.base.events import EVENT_TYPES, EventType
from core.base.schema import Frozen, Several

Variable = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]
"""The name of an environment variable that holds a secret."""


class PictureSettings(Frozen):
    reader: Literal["ocr", "model", "none"] = "ocr"
    """`ocr` needs the extra of that name. With `model`, customers' pictures are sent to the desk's small model."""
    max_megabytes: PositiveFloat = 10


class VoiceSettings(Frozen):
    url: HttpUrl
    """The base of an OpenAI-compatible API, ending in `/v1`."""
    model: str = Field(min_length=1)
    key_variable: Variable = "FRONTDESK_VOICE_KEY"
    max_seconds: PositiveFloat = 120
    """The longest note. Where a platform gives no length, only the size is limited."""
    max_megabytes: PositiveFloat = 5


class Webhook(Frozen):
    url: HttpUrl
    secret_variable: Variable = "FRONTDESK_WEBHOOK_SECRET"
    events: Several[EventType] = EVENT_TYPES


def _origin(written: str) -> str:
    """Returns the origin as a browser writes it. It goes into a header, so nothing else may pass."""
    url = HttpUrl(written)
    if url.path not in (None, "/") or url.query or url.username or "*" in written:
        raise ValueError("give only the scheme, the host and any port, as in https://shop.example")
    return str(url).removesuffix("/")


Origin = Annotated[str, AfterValidator(_origin)]
