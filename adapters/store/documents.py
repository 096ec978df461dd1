import json

from pydantic import BaseModel
from pydantic_core import PydanticSerializationError


def as_json(value: BaseModel) -> str:
    """Serialises a model as JSON for an `AnyText` column."""
    try:
        return value.model_dump_json()
    except PydanticSerializationError:  # The value holds a lone surrogate, which only the slower `json` module accepts.
        return json.dumps(value.model_dump(mode="json"), ensure_ascii=False, separators=(",", ":"))
