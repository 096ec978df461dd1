"""The error that is shown to the operator as a plain message."""

from pathlib import Path


class ConfigError(Exception):
    """An error that the operator can fix in a command or a desk file. It is shown without a traceback."""

    def __init__(self, problem: str, *, fix: str = "", file: Path | None = None, line: int | None = None) -> None:
        super().__init__(problem)
        self.problem, self.fix, self.file, self.line = problem, fix, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        sentence = f"{self.problem.rstrip('.')}. {self.fix}".rstrip()
        return f"{place}: {sentence}" if place else sentence
