"""The base class of immutable pydantic models."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable value. Unknown fields are errors, so a typo in a desk file is caught."""

    model_config = ConfigDict(frozen=True, extra="forbid")
