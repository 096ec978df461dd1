"""Builds the OpenAPI document from the declarations that also make the routes under /api."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from core.base.roles import Role
from core.base.version import __version__
from ops.console.operations import KEY_HEADER, LONGEST_KEY
from ops.console.page import Lookup, Operation, Page

Json = dict[str, Any]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::[^}]*)?\}")
_REFERENCE = "#/components/schemas/{model}"


class Problem(BaseModel):
    error: str


def openapi_document(pages: Sequence[Page]) -> Json:
    parts: list[tuple[Lookup | Operation[Any], Role]] = []
    for page in pages:
        parts += [(lookup, page.role_for(lookup)) for lookup in page.lookups]
        parts += [(operation, page.role_for(operation)) for operation in page.operations]
    paths: dict[str, Json] = {}
    for part, role in parts:
        method = "get" if isinstance(part, Lookup) else "post"
        paths.setdefault("/api" + _PLACEHOLDER.sub(r"{\1}", part.path), {})[method] = _described(part, role)
    shapes = [part.body for part, _ in parts if isinstance(part, Operation)]
    shapes += [Problem, *(part.result for part, _ in parts if part.result)]
    _, schemas = models_json_schema([(shape, "validation") for shape in shapes], ref_template=_REFERENCE)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Frontdesk", "version": __version__},
        "security": [{"token": []}],
        "paths": dict(sorted(paths.items())),
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _described(part: Lookup | Operation[Any], role: Role) -> Json:
    parameters = [_parameter(name, "path", {"type": "string"}, True) for name in _PLACEHOLDER.findall(part.path)]
    summary = part.name.replace("_", " ").capitalize()
    described: Json = {"operationId": part.name, "summary": summary, "parameters": parameters}
    if isinstance(part, Lookup):
        status, token = 200, "any token"
        query = part.query.model_json_schema() if part.query else {"properties": {}}
        for name, schema in query["properties"].items():
            parameters.append(_parameter(name, "query", schema, name in query.get("required", ())))
    else:
        status, token = part.status, "a token that may write"
        parameters.append(
            _parameter(KEY_HEADER, "header", {"type": "string", "maxLength": LONGEST_KEY}, part.needs_key)
        )
        described["requestBody"] = {"required": True, "content": _content(part.body)}
    return described | {
        "description": f"It needs {token}, of an account whose role is at least `{role}`.",
        "responses": {
            str(status): {"description": "The result", "content": _content(part.result)},
            "default": {"description": "Why the request was refused", "content": _content(Problem)},
        },
    }


def _parameter(name: str, place: str, schema: Json, required: bool) -> Json:
    return {"name": name, "in": place, "required": required, "schema": schema}


def _content(shape: type[BaseModel] | None) -> Json:
    schema = {"$ref": _REFERENCE.format(model=shape.__name__)} if shape else {"type": "object"}
    return {"application/json": {"schema": schema}}
