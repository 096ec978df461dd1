"""What the commands share: their options, JSON lines in and out, and text that is safe to print."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from adapters.environment import environment
from adapters.network import configure_network
from core.base.errors import ConfigError
from core.files.explain import explain_validation_error

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Shape = TypeVar("Shape", bound=BaseModel)


def _use_network_of(desk: Path) -> Path:
    """Applies the desk's proxy and hub settings, before the command creates any client or process."""
    try:
        variables = environment(desk)
    except ConfigError:  # A command that needs `.env` reports its mistake, and `doctor` lists it with the others.
        variables = {}
    configure_network(variables)
    return desk


DeskOption = Annotated[
    Path,
    typer.Option(
        "--desk", metavar="DIR", exists=True, file_okay=False, callback=_use_network_of, help="The desk's folder."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Speak JSON, one object a line.")]


def read_json_lines(shape: type[Shape]) -> Iterator[Shape]:
    """Yields each non-blank line of standard input as a `shape`. An invalid line raises `ConfigError`."""
    fix = f"Write one UTF-8 object a line, with the keys: {', '.join(shape.model_fields)}."
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            yield shape.model_validate(json.loads(line))
        except ValidationError as error:
            _, problem, own_fix = explain_validation_error(error, shape)
            if error.errors()[0]["type"] == "model_type":
                problem = "This line is not a JSON object"
            raise ConfigError(problem, fix=own_fix or fix, file=Path("stdin"), line=number) from error
        except (ValueError, RecursionError) as error:
            raise ConfigError("This line is not JSON", fix=fix, file=Path("stdin"), line=number) from error


def print_json_line(value: object) -> None:
    """Prints plain data or models as UTF-8, whatever the locale, and flushes."""
    sys.stdout.buffer.write(to_json(value) + b"\n")
    sys.stdout.buffer.flush()


def printable(text: str) -> str:
    """Replaces control characters, so that customers' text can't send escape codes to the terminal."""
    return _CONTROL.sub("\ufffd", text)
