"""Loads the HTTP tools that YAML files declare."""

from collections.abc import Iterator
from pathlib import Path

from core.files.yaml_file import YamlFile
from core.tools.calls import HttpCall
from core.tools.found import Found
from core.tools.shapes import Shape
from core.tools.tool import CUSTOMER, Policy, Tool


class _Declaration(Policy):
    description: str
    arguments: dict[str, Shape] = {}
    result: Shape | None = None
    http: HttpCall


def http_tools(path: Path) -> Iterator[Found]:
    file = YamlFile(path)
    for name, declared in file.read(dict[str, _Declaration]).items():
        settings = dict(declared)
        http, arguments = settings.pop("http"), dict(settings.pop("arguments"))
        takes_customer = arguments.pop(CUSTOMER, None) is not None or CUSTOMER in http.names()
        tool = Tool(name=name, arguments=arguments, takes_customer=takes_customer, call=http, file=path, **settings)
        yield Found(tool, file, (name,))
