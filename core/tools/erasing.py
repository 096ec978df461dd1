"""The one tool that every desk has."""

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
