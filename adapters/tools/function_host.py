"""Runs in the sandbox's processes: loads a desk's Python file and calls one of its functions."""

import asyncio
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from pydantic import PydanticUserError, TypeAdapter
from pydantic_core import to_json

from core.desk.tools.errors import Declined, OutcomeUnclear, ToolFailed


def call_function(
    file: Path, source: str, name: str, arguments: Mapping[str, object], variables: Mapping[str, str]
) -> bytes:
    """Calls the function and returns its result as JSON.

    Exceptions are converted to the engine's own, because unpickling one that the file defines would run the file in the
    main process.
    """
    os.environ.update(variables)
    try:
        function = getattr(_module(file, source), name)
        typed = {key: _converter(function, key)(value) for key, value in arguments.items()}
    except BaseException as error:
        raise ToolFailed(f"it could not be started: {_described(error, file, variables)}") from None
    try:
        result = function(**typed)
        return to_json(asyncio.run(result) if inspect.iscoroutine(result) else result, inf_nan_mode="null")
    except BaseException as error:
        if any(kind.__name__ == "Declined" for kind in type(error).__mro__):
            raise Declined(str(error)[:80] or "declined") from None
        raise OutcomeUnclear(_described(error, file, variables)) from None


@lru_cache(maxsize=64)
def _module(file: Path, source: str) -> ModuleType:
    sys.dont_write_bytecode = True
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    module = ModuleType(f"desk_tool_{hash((file, source)) & sys.maxsize:x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # Dataclasses look up their module here.
    exec(compile(source, file, "exec"), vars(module))
    return module


@lru_cache(maxsize=1024)
def _converter(function: Callable[..., object], parameter: str) -> Callable[[object], Any]:
    """Returns a function that converts plain data to the parameter's type, such as a date or a dataclass."""
    try:
        return TypeAdapter(get_type_hints(function)[parameter]).validate_python
    except PydanticUserError:  # Before Python 3.12, pydantic rejects `typing.TypedDict`, which needs no conversion.
        return lambda value: value


def _described(error: BaseException, file: Path, variables: Mapping[str, str]) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
    message = str(error)
    for name, value in sorted(variables.items(), key=lambda variable: -len(variable[1])):
        if len(value) >= 8:
            message = message.replace(value, f"${name}")
    return f"{type(error).__name__} at {file.name}:{lines[-1] if lines else 1}: {message:.300}"
