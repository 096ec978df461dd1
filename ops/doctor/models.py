"""Checks that each configured language model answers."""

import asyncio
import re
from collections.abc import Sequence

from core.llm.model import ChatMessage, Model, ModelFailed, Prompt
from ops.doctor.findings import Finding, Findings, fail, ok, warn

_QUESTION = Prompt(
    instruction='This is a test of the connection. Answer with this JSON and nothing else: {"ok": true}',
    messages=(ChatMessage(by="user", text="Ready?"),),
    max_tokens=50,
)
_SCHEMA = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok"],
    "additionalProperties": False,
}
_FIXES = {
    r"HTTP 402|insufficient_quota|spend_limit": "Pay the provider's bill, or raise the limit there.",
    r"HTTP 40[13]|API key": "Check its key in .env.",
    r"HTTP 404": "Check the model's name, and that its address ends in /v1.",
    r"HTTP 400": "Check the model's name, which may be retired, and any `extra` fields.",
    r"cut off": "It thinks before it answers. Raise its `reasoning_tokens`.",
    r"HTTP 429": "The provider is limiting requests. Check again, or raise the limit there.",
    r"HTTP 5": "The provider is in trouble. Check again later, or list a second model to fall back on.",
    r"connection failed": "Check its address, and that its server is running.",
    r"no answer in": "A turn can't wait longer. Use a quicker model, or raise `limits.turn_seconds`.",
}


async def check_models(models: Sequence[Model], seconds: float) -> Findings:
    """Sends each model a short test prompt, with `seconds` as the time limit."""
    for trial in [asyncio.create_task(_try(model, seconds)) for model in models]:
        yield await trial


async def _try(model: Model, seconds: float) -> Finding:
    clock = asyncio.get_running_loop().time
    began = clock()
    try:
        completion = await model.complete(_QUESTION, _SCHEMA, seconds)
    except ModelFailed as failure:
        fixes = (fix for sign, fix in _FIXES.items() if re.search(sign, str(failure)))
        return fail(f"{model.name}: {failure}", next(fixes, "Check its settings against docs/models.md."))
    if "{" not in completion.text:
        return warn(f"{model.name} answered, but not in JSON", "Use a model that follows instructions.")
    return ok(f"{model.name} answered in {clock() - began:.1f} s")
