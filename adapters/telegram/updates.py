"""The few fields of an update that we read.

aiogram's models reject a whole update over any field they don't know the shape of, such as a new kind of block.
"""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class User(BaseModel):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class TelegramChat(BaseModel):
    id: int
    type: str
    title: str = ""


class Quoted(BaseModel):
    message_id: int = 0
    sender: User | None = Field(None, alias="from")
    forum_topic_created: Any = None


class Message(BaseModel):
    model_config = ConfigDict(extra="allow")  # The names of the extra fields tell what is attached.

    message_id: int
    chat: TelegramChat
    sender: User | None = Field(None, alias="from")
    sender_chat: TelegramChat | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    reply_to_message: Quoted | None = None
    media_group_id: str | None = None
    text: str = ""
    caption: str = ""
    rich_message: Any = None


class Press(BaseModel):
    id: str
    sender: User = Field(alias="from")
    message: Message | None = None
    data: str = ""


class Member(BaseModel):
    status: str


class MembershipChange(BaseModel):
    chat: TelegramChat
    new_chat_member: Member


class Update(BaseModel):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Press | None = None
    my_chat_member: MembershipChange | None = None


KINDS = tuple(name for name in Update.model_fields if name != "update_id")
