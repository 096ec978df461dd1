"""Checks that the environment holds every variable that a desk's HTTP and MCP tools read."""

from collections.abc import Mapping

from core.desk.desk import DeskFiles
from core.desk.tools.tool import HttpCall
from core.files.yaml_file import YamlFile


def check_variables(files: DeskFiles, variables: Mapping[str, str]) -> None:
    for tool in (*files.tools.values(), *files.identity_tools.values()):
        for name in sorted(tool.variables - variables.keys() - files.settings.services.keys()):
            problem = f"Tool `{tool.name}` needs {name}, which is not set"
            raise YamlFile(tool.file).mistake(
                (tool.name, "http" if isinstance(tool.call, HttpCall) else "mcp"),
                problem,
                f"Add a line `{name}=...` to the desk's .env.",
            )
