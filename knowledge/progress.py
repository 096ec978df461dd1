from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""A callback that receives the name of the stage, the number of items done and the total."""


def silent(stage: str, done: int, total: int) -> None:
    """Ignores progress reports."""
