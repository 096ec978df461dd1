from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and of how much."""


def silent(stage: str, done: int, total: int) -> None:
    """For when nobody is watching."""
