from hypothesis import given
from hypothesis import strategies as st

from core.desk.settings import Limits
from core.turn.message_merge import merge_waiting_messages
from tests.support.dispatching import message

LIMITS = Limits(message_characters=12, messages_per_minute=3)


def test_fragments_are_one_message_and_an_edit_replaces_its_original():
    waiting = [message("ab", message_id="1"), message("cd", message_id="2"), message("AB", message_id="1", edited=True)]
    joined, count = merge_waiting_messages(waiting, LIMITS)
    assert (joined.text, count, joined.received_at) == ("AB\ncd", 3, waiting[0].received_at)


@given(st.lists(st.tuples(st.text("ab", min_size=1, max_size=8), st.booleans()), min_size=1, max_size=8))
def test_joining_loses_nothing_keeps_presses_apart_and_never_makes_a_message_too_long(parts):
    waiting = [message("", press=text) if pressed else message(text) for text, pressed in parts]
    read = []
    while waiting:
        joined, count = merge_waiting_messages(waiting, LIMITS)
        assert len(joined.text) <= LIMITS.message_characters
        read += [(joined.press, True)] if joined.press else [(line, False) for line in joined.text.split("\n")]
        waiting = waiting[count:]
    assert read == parts
