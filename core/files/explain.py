"""Rewords pydantic's validation errors for someone who is editing a file."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError


def suggest(name: str, known: Iterable[str]) -> str:
    """Returns a suggested fix for a name that is not among the known ones."""
    names = sorted(set(known))
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"Use one of: {', '.join(names)}." if 0 < len(names) <= 20 else "Check its spelling, or remove it."


def explain_validation_error(error: ValidationError, schema: object) -> tuple[Sequence[str | int], str, str]:
    """Returns one error's place, problem and fix. It prefers an unknown key, which often explains a missing one."""
    first = max(error.errors(), key=lambda found: found["type"] == "extra_forbidden")
    place = first["loc"]
    name = next((part for part in reversed(place) if isinstance(part, str) and not part.startswith(("[", "<"))), "")
    if first["type"] == "extra_forbidden":
        return place, f"`{name}` is not a setting here", suggest(name, set(_keys(schema, set())) - {name})
    if first["type"] == "missing":
        return place, f"`{name}` is missing", "Add it."
    problem = first["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    problem = problem.replace("a valid tuple", "a list").replace("a valid dictionary", "a set of `key: value` lines")
    problem = problem.partition(" or instance of ")[0]  # The names of our classes mean nothing to the reader.
    found = f", not `{first['input']:.60}`" if isinstance(first["input"], str) and "should" in problem else ""
    return place, f"`{name}`: {problem}{found}" if name else f"{problem}{found}", ""


def _keys(schema: object, seen: set[type]) -> Iterator[str]:
    for inner in get_args(schema):
        yield from _keys(inner, seen)
    if isinstance(schema, type) and not get_args(schema) and issubclass(schema, BaseModel) and schema not in seen:
        seen.add(schema)
        for name, field in schema.model_fields.items():
            yield field.alias or name
            yield from _keys(field.annotation, seen)
