import subprocess
import sys

SCRIPT = """
from adapters.telegram.deferring import import_aiogram

import_aiogram()

from aiogram.methods import SendMessage
from aiogram.types import Message

assert not Message.__pydantic_complete__
sent = {"message_id": 1, "date": 1, "chat": {"id": 7, "type": "private"}}
keyboard = {"inline_keyboard": [[{"text": "Yes", "callback_data": "y"}]]}
print(Message.model_validate(sent | {"reply_to_message": sent}).reply_to_message.chat.id)
print(SendMessage(chat_id=7, text="Sure?", reply_markup=keyboard).reply_markup.inline_keyboard[0][0].text)
"""


def test_types_are_built_only_when_used_and_then_work():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=60, check=False)
    assert done.stdout.split() == ["7", "Yes"], done.stderr
