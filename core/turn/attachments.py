"""Reads a message's pictures and voice notes before it is understood."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence

from core.base.messages import Attachment
from core.base.schema import Frozen
from core.llm.prompt_parts import PromptBlock, PromptParts
from core.replies.composer import reply_language
from core.state.draft import Draft
from core.state.ports import MediaReader, MediaUnread
from core.state.turn import Turn
from core.text.sentences import clipped

MOST_READ = 3
"""How many attachments of one message are read."""
_SHARE = 0.6
"""The share of a turn's time that reading may use."""
_LONGEST_PICTURE_TEXT, _LONGEST_ECHO = 2000, 300


class _PictureText(Frozen):
    text: str


async def read_attachments(turn: Turn) -> None:
    """Adds to each attachment what it says. A voice note's words also join the message's text, but a picture's don't.

    An attachment that can't be read in time stays as it was, and so gets the usual reply.
    """
    message, settings = turn.message, turn.desk.settings
    deadline = asyncio.get_running_loop().time() + settings.limits.turn_seconds * _SHARE
    files = list(message.attachments)
    places = [place for place, file in enumerate(files) if _can_be_read(turn, file)][:MOST_READ]
    for place in places:
        files[place] = files[place].model_copy(update={"text": await _read(turn, files[place], deadline)})
    heard = [files[place].text for place in places if files[place].kind == "voice"]
    text = "\n".join(filter(None, (message.text, *heard)))
    turn.message = message.model_copy(update={"attachments": tuple(files), "text": text})
    if any(file.kind == "voice" and file.text for file in files):
        turn.yes_needs_tap = True
        turn.language = reply_language(turn.message, turn.conversation.language, settings)


def with_what_was_heard(turn: Turn, drafts: Sequence[Draft]) -> list[Draft]:
    """Starts a reply to a voice note with its transcript, so that the customer can see a mishearing."""
    heard = " ".join(file.text for file in turn.message.attachments if file.kind == "voice").strip()
    if not (heard and drafts) or drafts[0].outcome == "refused":
        return list(drafts)
    echo = turn.say(drafts[0].outcome, "voice_heard", text=clipped(heard, _LONGEST_ECHO))
    return [echo.model_copy(update={"aside": True, "by_staff": True}), *drafts]


def _can_be_read(turn: Turn, file: Attachment) -> bool:
    settings, media = turn.desk.settings, turn.services.media
    if not (media and file.reference) or file.text:
        return False
    if file.kind == "picture":
        return {"ocr": media.has_ocr, "model": turn.llm.has("small"), "none": False}[settings.pictures.reader]
    return file.kind == "voice" and settings.voice is not None


async def _read(turn: Turn, file: Attachment, deadline: float) -> str:
    with turn.recorder.step(f"read {file.kind}", file.reference) as step:
        try:
            async with asyncio.timeout_at(deadline):
                text = (await (_transcript if file.kind == "voice" else _picture_text)(turn, file)).strip()
        except (MediaUnread, TimeoutError) as problem:
            step.fail(str(problem) or "it ran out of time")
            return ""
        step.note(text=text)
        step.output(text)
        return text


async def _content(turn: Turn, file: Attachment, megabytes: float) -> tuple[MediaReader, bytes]:
    media, download = turn.services.media, turn.services.download
    if not (media and download):
        raise MediaUnread("this process reads no attachments")
    content = await download(file.held_by(turn.message.address.channel))
    if len(content) > megabytes * 2**20:
        raise MediaUnread(f"it is over {megabytes:g} MB")
    return media, content


async def _transcript(turn: Turn, file: Attachment) -> str:
    if not (voice := turn.desk.settings.voice) or file.seconds > voice.max_seconds:
        raise MediaUnread("it is longer than `voice.max_seconds`")
    media, sound = await _content(turn, file, voice.max_megabytes)
    try:
        return await media.transcribe(voice, file.file_name, sound)
    except MediaUnread as problem:
        turn.alert("model_failing", voice.model, f"A voice note could not be transcribed: {problem}")
        raise


async def _picture_text(turn: Turn, file: Attachment) -> str:
    settings = turn.desk.settings
    media, picture = await _content(turn, file, settings.pictures.max_megabytes)
    if settings.pictures.reader == "ocr":
        return (await media.text_in(picture, settings.limits.turn_seconds))[:_LONGEST_PICTURE_TEXT]
    shown = b64encode(await media.for_model(picture, settings.limits.turn_seconds)).decode()
    blocks = [PromptBlock("attachment", "The picture is attached.")]
    parts = PromptParts(turn.desk.instructions.render("read_picture"), blocks, picture=shown)
    if not (answer := await turn.llm.ask("small", "read_picture", parts, _PictureText)):
        raise MediaUnread("the model gave no usable answer")
    return answer.text[:_LONGEST_PICTURE_TEXT]
