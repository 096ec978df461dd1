"""Sends one part of a message, first opening a ticket's thread or downloading a file if that is needed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from adapters.channel import (
    MAX_FILE_BYTES,
    Attempt,
    Channel,
    FileSink,
    FileSource,
    Part,
    StaffChannel,
    ThreadGone,
    Undeliverable,
)
from adapters.store.files import STORED
from adapters.store.store import Store
from core.messages import Address, Attachment, Outbound


class Courier:
    def __init__(self, store: Store, channels: Mapping[str, Channel]) -> None:
        self._store, self._channels = store, channels

    def parts(self, channel: Channel, message: Outbound) -> Sequence[Part]:
        return [{}] if message.file and isinstance(channel, FileSink) else channel.render(message)

    async def is_overtaken(self, message: Outbound) -> bool:
        """Returns whether the bot's message should be dropped because staff have since claimed the conversation."""
        ticket = await self._store.tickets.get(message.ticket) if message.unless_claimed and message.ticket else None
        return ticket is not None and ticket.status == "claimed"

    async def send(self, channel: Channel, message: Outbound, part: Part, attempt: Attempt) -> str:
        if not (message.ticket and message.thread_title and isinstance(channel, StaffChannel)):
            return await self._send_to(channel, message.address, message, part, attempt)
        if not (ticket := await self._store.tickets.get(message.ticket)):
            raise Undeliverable("its ticket was erased")
        if ticket.staff_thread:
            try:
                return await self._send_to(channel, _in(message.address, ticket.staff_thread), message, part, attempt)
            except ThreadGone:
                await self._store.tickets.set_thread(ticket.id, None)
        opening = replace(attempt, id=f"{attempt.id}-thread")
        thread = await channel.open_thread(message.address, message.thread_title, opening)
        await self._store.tickets.set_thread(ticket.id, thread)
        return await self._send_to(channel, _in(message.address, thread), message, part, attempt)

    async def download(self, file: Attachment) -> bytes:
        if file.channel == STORED and (row := await self._store.files.get(file.reference)):
            return row.content
        if not isinstance(source := self._channels.get(file.channel), FileSource):
            raise Undeliverable("the file is no longer to be had")
        content = await source.download(file)
        if len(content) > MAX_FILE_BYTES:
            raise Undeliverable("the file is too big")
        return content

    async def _send_to(self, channel: Channel, to: Address, message: Outbound, part: Part, attempt: Attempt) -> str:
        if message.file and isinstance(channel, FileSink):
            return await channel.upload(to, message.file, await self.download(message.file))
        return await channel.send(to, part, attempt)


def _in(address: Address, thread: str) -> Address:
    return address.model_copy(update={"thread": thread})
