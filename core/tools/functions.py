"""Loads Python tools. Each public function of a file is a tool, with its settings at the end of its docstring."""

import ast
import inspect
import re
from collections.abc import Iterator
from pathlib import Path

from core.errors import Mistake
from core.files.text_file import read_text
from core.files.yaml_file import YamlFile
from core.tools.annotations import Annotations, Written
from core.tools.calls import PythonCall
from core.tools.found import Found
from core.tools.shapes import Shape
from core.tools.tool import CUSTOMER, KEY, Policy, Tool

Function = ast.FunctionDef | ast.AsyncFunctionDef

_RULE = re.compile(r"^[ \t]*---[ \t]*$", re.MULTILINE)


def python_tools(path: Path) -> Iterator[Found]:
    source = read_text(path)
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = f"This is not valid Python: {getattr(error, 'msg', error)}"
        raise Mistake(problem, file=path, line=getattr(error, "lineno", None)) from error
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
                **dict(settings.read(Policy)),
            )
            yield Found(tool, settings)


def _docstring(function: Function, path: Path) -> tuple[str, YamlFile]:
    description, *settings = _RULE.split(ast.get_docstring(function, clean=False) or "", maxsplit=1)
    if not description.strip() or not "".join(settings).strip():
        fix = (
            "Give it a docstring: what it does, a line of `---`, then `risk: read`, `change` or `delete`. "
            "If it is no tool, start its name with `_`."
        )
        raise Mistake(f"`{function.name}` doesn't declare its risk", fix=fix, file=path, line=function.lineno)
    lines_above = function.body[0].lineno - 1 + description.count("\n")
    return inspect.cleandoc(description).strip(), YamlFile(path, "\n" * lines_above + settings[0])


def _parameters(function: Function, annotations: Annotations) -> dict[str, Written]:
    signature = function.args
    for unnamed in filter(None, (*signature.posonlyargs, signature.vararg, signature.kwarg)):
        problem = f"`{unnamed.arg}` can't be given by name"
        raise Mistake(problem, fix="List each parameter.", file=annotations.file, line=unnamed.lineno)
    shapes = {}
    for parameter in (*signature.args, *signature.kwonlyargs):
        if parameter.annotation is None:
            fix = f"Write it as in `{parameter.arg}: str`."
            raise Mistake(f"`{parameter.arg}` has no type", fix=fix, file=annotations.file, line=parameter.lineno)
        shapes[parameter.arg] = annotations.shape(parameter.annotation, optional=parameter.arg in _defaulted(function))
    return shapes


def _defaulted(function: Function) -> tuple[str, ...]:
    signature = function.args
    by_keyword = (name for name, default in zip(signature.kwonlyargs, signature.kw_defaults, strict=True) if default)
    by_position = signature.args[len(signature.args) - len(signature.defaults) :]
    return tuple(parameter.arg for parameter in (*by_position, *by_keyword))
