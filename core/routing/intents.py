"""What a desk can be asked for."""

from typing import Literal

from pydantic import FiniteFloat

from core.files.shapes import Several
from core.frozen import Frozen
from core.text.localized import Localized


class Intent(Frozen):
    """One entry of `intents/*.yaml`, under its name."""

    title: Localized | None = None
    """Its button's label, when the bot asks which of two things was meant."""
    description: str = ""
    """What it covers, for the model tier."""
    group: str | None = None
    """Its sub-router: a text that surely belongs to a group is decided among that group's intents."""
    patterns: Several[str] = ()
    keywords: dict[str, FiniteFloat] = {}
    examples: Several[str] = ()
    handler: Literal["documents", "reply", "small_talk", "staff"] = "documents"
    scope: Several[str] = ()
    """The documents that answer it: see `Knowledge.search`."""
    prompt: str | None = None
    """A file of `prompts/` that words its answers, in place of the built-in one."""
    reply: str | None = None
    """The wording key that the `reply` and `small_talk` handlers say."""


class Example(Frozen):
    text: str
    intent: str | None = None
    """None: out of scope."""
