"""Converts Python type annotations to shapes. It reads the syntax tree, so that the tool's file is never run."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.errors import Mistake

Written = dict[str, Any]
"""A shape in its long form."""

_PLAIN = {
    "str": "text",
    "int": "integer",
    "float": "number",
    "Decimal": "number",
    "bool": "boolean",
    "date": "date",
    "Any": "any",
    "object": "any",
    "dict": "object",
    "Mapping": "object",
    "list": "list",
    "Sequence": "list",
}
_FIX = "Use str, int, float, Decimal, bool, date, Literal, list, dict, Any, or a TypedDict or dataclass of this file."


@dataclass(frozen=True)
class Annotations:
    file: Path
    classes: Mapping[str, ast.ClassDef]

    def shape(self, node: ast.expr, *, optional: bool = False) -> Written:
        return self._shape(node) | ({"optional": True} if optional else {})

    def _shape(self, node: ast.expr) -> Written:
        match node:
            case ast.BinOp(inner, ast.BitOr(), ast.Constant(None)) | ast.BinOp(ast.Constant(None), ast.BitOr(), inner):
                return self.shape(inner, optional=True)
            case ast.Constant(None):
                return {"type": "any?"}
            case ast.Subscript(generic, inner):
                return self._generic(generic, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        if (name := _name(node)) in self.classes:
            return {"type": "object", "fields": self._fields(self.classes[name])}
        if name in _PLAIN:
            return {"type": _PLAIN[name]}
        raise Mistake(f"A tool can't use the type `{ast.unparse(node)}`", fix=_FIX, file=self.file, line=node.lineno)

    def _generic(self, generic: ast.expr, parts: list[ast.expr]) -> Written:
        constants = [part.value for part in parts if isinstance(part, ast.Constant)]
        match _name(generic):
            case "Optional" | "NotRequired":
                return self.shape(parts[0], optional=True)
            case "Annotated":
                return self._shape(parts[0]) | {"description": " ".join(map(str, constants))}
            case "Literal" if len(constants) == len(parts) and set(map(type, constants)) in ({str}, {int}):
                return {"type": _PLAIN[type(constants[0]).__name__], "choices": list(map(str, constants))}
            case "list" | "Sequence":
                return {"type": [self._shape(parts[0])]}
        return self._shape(generic)

    def _fields(self, definition: ast.ClassDef) -> dict[str, Written]:
        # Hiding a class from its own fields prevents endless recursion.
        inside = Annotations(self.file, {name: node for name, node in self.classes.items() if node is not definition})
        partial = any(ast.unparse(keyword) == "total=False" for keyword in definition.keywords)
        fields: dict[str, Written] = {}
        for base in map(_name, definition.bases):
            fields |= inside._fields(inside.classes[base]) if base in inside.classes else {}
        for node in definition.body:
            if isinstance(node, ast.AnnAssign):
                fields[_name(node.target)] = inside.shape(node.annotation, optional=partial or node.value is not None)
        if not fields:
            problem = f"A tool can't use `{definition.name}`, as it has no typed fields"
            raise Mistake(problem, fix=_FIX, file=self.file, line=definition.lineno)
        return fields


def _name(node: ast.expr) -> str:
    """Returns the bare name of a type, such as `date` for `date`, `datetime.date` and `"date"`."""
    return ast.unparse(node).strip("'").rpartition(".")[2]
