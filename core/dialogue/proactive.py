"""Messages that the business starts: sending one, keeping its context for the reply, and stopping them."""

from datetime import timedelta

from core.base.messages import Button, ProactiveMessage
from core.replies.buttons import RESUME_MESSAGES, STOP_MESSAGES
from core.state.conversation import Exchange, UnansweredMessage
from core.state.draft import Draft
from core.state.scan import Reading, Scan
from core.state.turn import Turn
from core.text.language import LANGUAGES
from core.tools.execution import cache_topic
from core.values.finder import find_values

CONTEXT_LASTS = timedelta(days=7)

_COMMANDS = {"stop": STOP_MESSAGES, "resume": RESUME_MESSAGES}
_OPT_OUT_WORDS = ("stop", "unsubscribe", "退订", "td")
"""The keywords of text message services. They can mean other things, so they count only in reply to such a message."""
_LONGEST_REQUEST = 30


async def send_proactive(turn: Turn, message: ProactiveMessage) -> list[Draft]:
    """Returns the message in the customer's language, or nothing if they have stopped such messages."""
    conversation = turn.conversation
    text = message.texts.get(turn.language) or next(iter(message.texts.values()))
    with turn.recorder.step("proactive message", text) as step:
        values = _subject_of(turn, text, message.record)
        about = {name: reading.value for name, reading in values.items()}
        step.note(id=message.id, about=about, stopped=conversation.stopped_messages)
        await _evict_results(turn, values)
    if conversation.stopped_messages:
        return []
    exchange = Exchange(
        customer=turn.message.shown,
        desk=text,
        outcome="answered",
        trace_id=turn.recorder.trace_id,
        at=turn.services.clock(),
        origin="staff",
    )
    conversation.unanswered = UnansweredMessage(exchange=exchange, values=values)
    conversation.on_yes = conversation.topic = conversation.last_task = None
    return [Draft(outcome="answered", text=text, buttons=(_button(turn, STOP_MESSAGES),), by_staff=True)]


def _subject_of(turn: Turn, text: str, record: str) -> dict[str, Reading]:
    """Returns the record or product that the message is about. If it names several of a kind, it is about none."""
    desk = turn.desk
    scan = Scan.of(text.replace("\\", ""), desk.fold, desk.cues)
    find_values(scan, desk.values, wanted=(), asked=None)
    subject = {}
    for name, value in desk.values.items():
        is_record = name == desk.settings.identity.record
        found = {str(find.reading.value): find.reading for find in scan.finds if find.name == name}
        if is_record and record:
            subject[name] = Reading(value=record, quote=record, version=value.version)
        elif len(found) == 1 and (is_record or value.starts):
            subject[name] = found.popitem()[1]
    return subject


async def _evict_results(turn: Turn, values: dict[str, Reading]) -> None:
    """News about a record means that it has changed, and a cached result would contradict the message."""
    identity = turn.desk.settings.identity
    if record := values.get(identity.record):
        reads = (tool for tool in turn.desk.tools.values() if tool.cache_seconds and not tool.public)
        topics = [cache_topic(tool, identity, record.value) for tool in reads]
        await turn.services.tool_services.cache.evict(topics)


def restore_context(turn: Turn) -> None:
    """Makes the unanswered proactive message the context of this one, even if the conversation has been idle since."""
    conversation, values = turn.conversation, turn.desk.values
    unanswered, conversation.unanswered = conversation.unanswered, None
    if not (unanswered and (sent := unanswered.exchange.at) and turn.message.received_at - sent < CONTEXT_LASTS):
        return
    # An "ok" may only acknowledge the message, and not answer the question before it.
    turn.yes_needs_tap = not turn.message.press
    if not conversation.recent:
        conversation.add(unanswered.exchange)
    kept = {name: reading for name, reading in unanswered.values.items() if name in values and values[name].remember}
    replaced = {other for name in kept for other in values[name].instead_of}
    conversation.remembered = {name: each for name, each in conversation.remembered.items() if name not in replaced}
    conversation.remembered |= kept


def stop_or_resume(turn: Turn) -> list[Draft] | None:
    """Stops or resumes proactive messages and returns the reply, or returns None if the message asks for neither.

    This comes before understanding, since it must also work while staff have the conversation.
    """
    if not (turn.message.address.private and (request := _request(turn))):
        return None
    stops = turn.conversation.stopped_messages = request == STOP_MESSAGES
    turn.conversation.unanswered = None
    with turn.recorder.step("stop messages" if stops else "resume messages"):
        if stops:
            return [turn.say("answered", "messages_stopped").with_buttons(_button(turn, RESUME_MESSAGES))]
        return [turn.say("answered", "messages_resumed")]


def _request(turn: Turn) -> str | None:
    message, conversation = turn.message, turn.conversation
    if message.press or message.command:
        return message.press if message.press in _COMMANDS.values() else _COMMANDS.get(message.command or "")
    if len(message.text) > _LONGEST_REQUEST or not (conversation.unanswered or conversation.stopped_messages):
        return None
    fold, wording = turn.desk.fold, turn.desk.wording
    typed = {word: STOP_MESSAGES for word in _OPT_OUT_WORDS if conversation.unanswered} | {
        wording.label(f"button_{button}", language): button for button in _COMMANDS.values() for language in LANGUAGES
    }
    said = fold(message.text).strip(' .!。/"“”「」')
    return next((button for words, button in typed.items() if fold(words) == said), None)


def _button(turn: Turn, button_id: str) -> Button:
    """Returns a button that never expires."""
    return Button(id=button_id, label=turn.label(f"button_{button_id}"))
