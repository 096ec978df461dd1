"""Reads Python tools: the public functions of a file, with their type annotations and the settings in their docstrings.

Everything is read from the syntax tree, so none of the file is run.
"""

import ast
import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.base.errors import ConfigError
from core.desk.tools.definition import ToolDefinition
from core.desk.tools.shapes import Shape
from core.desk.tools.tool import CUSTOMER, KEY, PythonCall, Tool, ToolPolicy
from core.files.text_file import read_text
from core.files.yaml_file import YamlFile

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

_RULE = re.compile(r"^[ \t]*---[ \t]*$", re.MULTILINE)

RawShape = dict[str, Any]
"""A shape in its long form."""


@dataclass(frozen=True)
class Annotations:
    file: Path
    classes: Mapping[str, ast.ClassDef]

    def shape(self, node: ast.expr, *, optional: bool = False) -> RawShape:
        return self._shape(node) | ({"optional": True} if optional else {})

    def _shape(self, node: ast.expr) -> RawShape:
        match node:
            case ast.BinOp(inner, ast.BitOr(), ast.Constant(None)) | ast.BinOp(ast.Constant(None), ast.BitOr(), inner):
                return self.shape(inner, optional=True)
            case ast.Constant(None):
                return {"type": "any?"}
            case ast.Subscript(generic, inner):
                return self._generic(generic, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        if (name := _type_name(node)) in self.classes:
            return {"type": "object", "fields": self._fields(self.classes[name])}
        if name in _PLAIN:
            return {"type": _PLAIN[name]}
        raise ConfigError(
            f"A tool can't use the type `{ast.unparse(node)}`", fix=_FIX, file=self.file, line=node.lineno
        )

    def _generic(self, generic: ast.expr, parts: list[ast.expr]) -> RawShape:
        constants = [part.value for part in parts if isinstance(part, ast.Constant)]
        match _type_name(generic):
            case "Optional" | "NotRequired":
                return self.shape(parts[0], optional=True)
            case "Annotated":
                return self._shape(parts[0]) | {"description": " ".join(map(str, constants))}
            case "Literal" if len(constants) == len(parts) and set(map(type, constants)) in ({str}, {int}):
                return {"type": _PLAIN[type(constants[0]).__name__], "choices": list(map(str, constants))}
            case "list" | "Sequence":
                return {"type": [self._shape(parts[0])]}
        return self._shape(generic)

    def _fields(self, definition: ast.ClassDef) -> dict[str, RawShape]:
        # Hiding a class from its own fields prevents endless recursion.
        inside = Annotations(self.file, {name: node for name, node in self.classes.items() if node is not definition})
        partial = any(ast.unparse(keyword) == "total=False" for keyword in definition.keywords)
        fields: dict[str, RawShape] = {}
        for base in map(_type_name, definition.bases):
            fields |= inside._fields(inside.classes[base]) if base in inside.classes else {}
        for node in definition.body:
            if isinstance(node, ast.AnnAssign):
                fields[_type_name(node.target)] = inside.shape(
                    node.annotation, optional=partial or node.value is not None
                )
        if not fields:
            problem = f"A tool can't use `{definition.name}`, as it has no typed fields"
            raise ConfigError(problem, fix=_FIX, file=self.file, line=definition.lineno)
        return fields


def _type_name(node: ast.expr) -> str:
    """Returns the bare name of a type, such as `date` for `date`, `datetime.date` and `"date"`."""
    return ast.unparse(node).strip("'").rpartition(".")[2]


Function = ast.FunctionDef | ast.AsyncFunctionDef


def python_tools(path: Path) -> Iterator[ToolDefinition]:
    source = read_text(path)
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = f"This is not valid Python: {getattr(error, 'msg', error)}"
        raise ConfigError(problem, file=path, line=getattr(error, "lineno", None)) from error
    annotations = Annotations(path, {node.name: node for node in module.body if isinstance(node, ast.ClassDef)})
    for function in module.body:
        if isinstance(function, Function) and not function.name.startswith("_"):
            description, settings = _docstring(function, path)
            arguments = _parameters(function, annotations)
            takes_customer, takes_key = (arguments.pop(name, None) is not None for name in (CUSTOMER, KEY))
            tool = Tool(
                name=function.name,
                description=description,
                arguments={name: Shape.model_validate(shape) for name, shape in arguments.items()},
                result=function.returns and Shape.model_validate(annotations.shape(function.returns)),
                takes_customer=takes_customer,
                call=PythonCall(source=source, defaulted=_defaulted(function), takes_key=takes_key),
                file=path,
                **dict(settings.read(ToolPolicy)),
            )
            yield ToolDefinition(tool, settings)


def _docstring(function: Function, path: Path) -> tuple[str, YamlFile]:
    description, *settings = _RULE.split(ast.get_docstring(function, clean=False) or "", maxsplit=1)
    if not description.strip() or not "".join(settings).strip():
        fix = (
            "Give it a docstring: what it does, a line of `---`, then `risk: read`, `change` or `delete`. "
            "If it is no tool, start its name with `_`."
        )
        raise ConfigError(f"`{function.name}` doesn't declare its risk", fix=fix, file=path, line=function.lineno)
    lines_above = function.body[0].lineno - 1 + description.count("\n")
    return inspect.cleandoc(description).strip(), YamlFile(path, "\n" * lines_above + settings[0])


def _parameters(function: Function, annotations: Annotations) -> dict[str, RawShape]:
    signature = function.args
    for unnamed in filter(None, (*signature.posonlyargs, signature.vararg, signature.kwarg)):
        problem = f"`{unnamed.arg}` can't be given by name"
        raise ConfigError(problem, fix="List each parameter.", file=annotations.file, line=unnamed.lineno)
    shapes = {}
    for parameter in (*signature.args, *signature.kwonlyargs):
        if parameter.annotation is None:
            fix = f"Write it as in `{parameter.arg}: str`."
            raise ConfigError(f"`{parameter.arg}` has no type", fix=fix, file=annotations.file, line=parameter.lineno)
        shapes[parameter.arg] = annotations.shape(parameter.annotation, optional=parameter.arg in _defaulted(function))
    return shapes


def _defaulted(function: Function) -> tuple[str, ...]:
    signature = function.args
    by_keyword = (name for name, default in zip(signature.kwonlyargs, signature.kw_defaults, strict=True) if default)
    by_position = signature.args[len(signature.args) - len(signature.defaults) :]
    return tuple(parameter.arg for parameter in (*by_position, *by_keyword))
