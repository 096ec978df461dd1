import json

from pydantic import BaseModel


def as_json(value: BaseModel) -> str:
    """A value for an `AnyText` column. Pydantic's own writer would raise on a lone surrogate."""
    return json.dumps(value.model_dump(mode="json"), ensure_ascii=False, separators=(",", ":"))
