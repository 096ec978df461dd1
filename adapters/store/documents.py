import json

from pydantic import BaseModel
from pydantic_core import PydanticSerializationError


def as_json(value: BaseModel) -> str:
    """A value for an `AnyText` column."""
    try:
        return value.model_dump_json()
    except PydanticSerializationError:  # it holds a lone surrogate, which only the slower writer takes
        return json.dumps(value.model_dump(mode="json"), ensure_ascii=False, separators=(",", ":"))
