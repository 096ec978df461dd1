"""Shapes are the schemas that desk files declare. This module parses them and validates values against them."""

from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    JsonValue,
    TypeAdapter,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_core import SchemaError

from core.base.schema import Frozen, Several
from core.files.explain import suggest

ShapeKind = Literal["text", "number", "integer", "boolean", "date", "any", "object", "list"]

_NUMERIC = ("number", "integer")
_SCALARS: Mapping[ShapeKind, Any] = {
    "text": str,
    "number": FiniteFloat,
    "integer": int,
    "boolean": bool,
    "date": date,
}


class Misshapen(ValueError):
    """A value doesn't fit its shape. The message says where and why, and never repeats the value."""


class Shape(Frozen):
    """A schema, written as `text`, `text?`, `[shape]`, a mapping of fields, or a mapping with a `type` (long form)."""

    type: ShapeKind
    optional: bool = False
    description: str = ""
    pattern: str | None = None
    """A regular expression that the whole text must match."""
    choices: Several[str] = ()
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    """`min` and `max` bound a number, or the length of a text or a list."""
    items: "Shape | None" = None
    fields: "dict[str, Shape] | None" = None

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, written: object) -> object:
        if isinstance(written, str | list):
            written = {"type": written}
        if not isinstance(written, dict):
            return written
        if "type" not in written:
            return {"type": "object", "fields": written}
        kind = written["type"]
        if isinstance(kind, list):
            if len(kind) != 1:
                raise ValueError("a list holds one shape, as in `[text]`. For a set of values use `choices`")
            return written | {"type": "list", "items": kind[0]}
        name = str(kind).removesuffix("?").strip()
        if name not in get_args(ShapeKind):
            raise ValueError(f"`{name:.60}` is not a type. {suggest(name, get_args(ShapeKind))}")
        return written | {"type": name} | ({"optional": True} if kind.endswith("?") else {})

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        sized = ("text", "list", *_NUMERIC)
        kinds = {"pattern": ("text",), "choices": ("text", *_NUMERIC), "min": sized, "max": sized}
        for setting, allowed in (kinds | {"items": ("list",), "fields": ("object",)}).items():
            if getattr(self, setting) not in (None, ()) and self.type not in allowed:
                raise ValueError(f"`{setting}` doesn't apply to the type `{self.type}`")
        if self.pattern or self.choices:
            try:
                self._adapter  # noqa: B018
            except SchemaError as error:
                raise ValueError(f"the pattern is broken ({str(error).rpartition('error: ')[2]})") from error
            except ValidationError as error:
                raise ValueError(f"every choice must be of the type `{self.type}`") from error
        return self

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(_annotation(self, "Fields"))


def is_scalar(shape: Shape) -> bool:
    return shape.type in _SCALARS


def conform(shape: Shape, value: object) -> JsonValue:
    """Validates `value` and returns it as plain data. It drops undeclared fields and sets absent ones to None."""
    try:
        plain: JsonValue = shape._adapter.dump_python(shape._adapter.validate_python(value), mode="json")
    except ValidationError as error:
        raise Misshapen(_describe_error(error)) from None
    return _whole_floats_as_ints(plain)


def as_model(name: str, fields: Mapping[str, Shape]) -> type[BaseModel]:
    """Builds a pydantic model that uses the names in `fields` for validation, dumping and its JSON Schema."""
    definitions: dict[str, Any] = {}
    for position, (key, shape) in enumerate(fields.items()):
        usable = key.isidentifier() and not key.startswith(("_", "model_")) and not hasattr(BaseModel, key)
        field = Field(None if shape.optional else ..., alias=key, description=shape.description or None)
        definitions[key if usable else f"field_{position}_"] = (_annotation(shape, key), field)
    return create_model(name, __config__=ConfigDict(frozen=True, serialize_by_alias=True), **definitions)


def _annotation(shape: Shape, name: str) -> Any:
    bare: Any
    if shape.fields is not None:
        bare = as_model(name, shape.fields)
    elif shape.type == "list":
        item = _annotation(shape.items, name) if shape.items else JsonValue
        bare = Annotated[list[item], Field(**_lengths(shape))]  # type: ignore[valid-type]
    elif is_scalar(shape):
        bare = _scalar(shape)
    else:
        bare = dict[str, JsonValue] if shape.type == "object" else JsonValue
    return bare | None if shape.optional else bare


def _scalar(shape: Shape) -> Any:
    bare = _SCALARS[shape.type]
    if shape.type == "text":
        pattern = shape.pattern and f"^(?:{shape.pattern})$"
        bare = Annotated[bare, Field(pattern=pattern, **_lengths(shape)), BeforeValidator(_as_text)]
    elif shape.type in _NUMERIC:
        bare = Annotated[bare, Field(ge=shape.min, le=shape.max), BeforeValidator(_not_boolean)]
    if not shape.choices:
        return bare
    choices = TypeAdapter(list[bare]).validate_python(shape.choices)  # type: ignore[valid-type]

    def chosen(value: object) -> object:
        if value not in choices:
            raise ValueError(f"this should be one of: {', '.join(shape.choices)}")
        return value

    return Annotated[bare, Field(json_schema_extra={"enum": _whole_floats_as_ints(choices)}), AfterValidator(chosen)]


def _lengths(shape: Shape) -> dict[str, Any]:
    bounds = {"min_length": shape.min, "max_length": shape.max}
    return {name: int(bound) for name, bound in bounds.items() if bound is not None}


def _as_text(value: object) -> object:
    """Converts a number or a date to text, since APIs and models often give an ID as a number."""
    return str(value) if type(value) in (int, float, date) else value


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("this should be a number")
    return value


def _whole_floats_as_ints(value: JsonValue) -> JsonValue:
    """Converts whole floats such as 899.0 to integers, so that equal values are written and hashed alike."""
    if isinstance(value, dict):
        return {key: _whole_floats_as_ints(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole_floats_as_ints(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _describe_error(error: ValidationError) -> str:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    if first["type"] == "missing" or first["input"] is None:
        return f"`{place}` is missing" if place else "there is no value"
    problem = first["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    if first["type"] == "model_type":
        problem = "this should be an object with fields"
    problem = problem[0].lower() + problem[1:]
    return f"`{place}`: {problem}" if place else problem
