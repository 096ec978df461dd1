"""The built-in tool that erases a user's data. Every desk has it."""

from pathlib import Path

from core.tools.calls import BuiltInCall
from core.tools.tool import Tool

ERASE_MY_DATA = Tool(
    name="erase_my_data",
    description="Erases this user's chats, memories, traces and proofs. The business's own records stay.",
    risk="delete",
    call=BuiltInCall(),
    file=Path(__file__),
)
