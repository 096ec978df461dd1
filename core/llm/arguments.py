"""The schema in which a model writes named values, such as a tool's arguments."""

from typing import Annotated

from pydantic import BeforeValidator, JsonValue
from pydantic_core import to_json

from core.base.schema import Frozen


def _argument_as_text(value: JsonValue) -> str:
    return value if isinstance(value, str) else to_json(value).decode()


def _as_pairs(written: object) -> object:
    """Converts an object to a list of pairs.

    The schema has pairs because providers can't enforce an open object, but some models write an object anyway.
    """
    if isinstance(written, dict):
        return [{"name": name, "value": value} for name, value in written.items() if value is not None]
    return written


class Argument(Frozen):
    name: str
    value: Annotated[str, BeforeValidator(_argument_as_text)]


ModelArguments = Annotated[tuple[Argument, ...], BeforeValidator(_as_pairs)]


def by_name(arguments: ModelArguments) -> dict[str, str]:
    return {argument.name: argument.value for argument in arguments}
