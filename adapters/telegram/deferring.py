"""Imports aiogram in half the time.

As it is imported, aiogram builds a validator for each of its 400 types, which takes seconds, and a desk uses a dozen.
It does so only to hand them each other's names. Given the names, pydantic builds each when it is first used.
"""

import sys
from importlib import import_module
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel


def import_aiogram() -> None:
    build = vars(BaseModel)["model_rebuild"].__func__

    def defer(model: type[BaseModel], /, **options: Any) -> Any:
        if not (model.__module__.startswith("aiogram.types.") and options.get("_types_namespace")):
            return build(model, **options)
        names = vars(sys.modules[model.__module__])
        names |= options["_types_namespace"] | names
        return None

    with patch.object(BaseModel, "model_rebuild", classmethod(defer)):
        import_module("aiogram")
