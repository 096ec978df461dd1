"""The few fields of Slack's events and button presses that we read."""

from pydantic import BaseModel, Field


class File(BaseModel):
    id: str = ""
    name: str | None = None
    mimetype: str | None = None
    duration_ms: float | None = None


class Edit(BaseModel):
    ts: str


class Message(BaseModel):
    ts: str
    thread_ts: str | None = None
    subtype: str | None = None
    user: str | None = None
    bot_id: str | None = None
    text: str = ""
    files: list[File] = []
    edited: Edit | None = None


class MessageEvent(Message):
    type: str
    channel: str
    channel_type: str | None = None
    message: Message | None = None
    previous_message: Message | None = None


class Named(BaseModel):
    id: str
    name: str = ""


class ButtonAction(BaseModel):
    value: str
    action_ts: str = ""


class Container(BaseModel):
    message_ts: str | None = None
    thread_ts: str | None = None


class Press(BaseModel):
    user: Named
    channel: Named
    trigger_id: str = ""
    container: Container = Container()
    message: Message | None = None
    actions: list[ButtonAction] = Field(min_length=1)
