"""Formats a turn's trace briefly enough for a chat message."""

from pydantic_core import to_json

from core.staff.posts import StaffVoice
from core.templates import escape_markdown
from core.text.clipping import clipped
from core.tracing.trace import Step, Trace

_MOST_STEPS = 25


def explained(trace: Trace, formatter: StaffVoice) -> str:
    facts = trace.model_dump(exclude={"steps"}) | {
        "input": clipped(trace.input, 300),
        "reply": clipped(trace.reply, 300),
    }
    steps = (f"- {escape_markdown(_line(step))}" for step in trace.steps[1 : _MOST_STEPS + 1])
    return "\n".join([formatter.say("staff_trace", **facts), "", *steps])


def _line(step: Step) -> str:
    notes = [f"{name}={to_json(value).decode()}" for name, value in step.notes.items() if value]
    return clipped(" · ".join([step.name, f"{step.ms:.0f} ms", *filter(None, [step.error]), *notes]), 240)
