"""Fixed names that several layers share: a turn's outcomes, the router's tiers and ticket priorities."""

from typing import Literal

Outcome = Literal["answered", "asked", "confirm", "done", "handoff", "no_answer", "refused", "error"]

Tier = Literal["rule", "vector", "llm", "cache"]

Priority = Literal["low", "normal", "high", "urgent"]
PRIORITIES: tuple[Priority, ...] = ("low", "normal", "high", "urgent")


def agent_flow_name(agent: str) -> str:
    """Returns the name of the one-step flow that runs this agent for an intent."""
    return f"agent {agent}"
