"""Checks the configuration of a desk's tools."""

from collections.abc import Iterator, Mapping

from core.desk.desk import DeskFiles
from core.desk.tools.tool import BuiltInCall
from core.tools.identity import is_personal
from ops.doctor.findings import Finding, fail, ok, warn


def check_tools(files: DeskFiles, variables: Mapping[str, str]) -> Iterator[Finding]:
    """Checks that the tools have their variables and service files. No tool is called, as it might change something."""
    tools, services = {**files.tools, **files.identity_tools}.values(), files.settings.services
    needs = {tool.name: tool.variables for tool in tools}
    problems = [
        fail(
            f"{name} is not set. It is needed by {', '.join(tool for tool in needs if name in needs[tool])}",
            f"Add a line `{name}=...` to the desk's .env.",
        )
        for name in sorted(set[str]().union(*needs.values()) - variables.keys() - services.keys())
    ]
    problems += [
        fail(f"There is no Python file {file} for the service {name}", "In desk.yaml, give its path from the desk.")
        for name, file in services.items()
        if name not in variables and not (file.suffix == ".py" and (files.folder / file).is_file())
    ]
    yield from problems or [ok("No tool lacks a variable")]
    yield from _unprotected_changes(files)


def _unprotected_changes(files: DeskFiles) -> Iterator[Finding]:
    """Warns of each tool that makes a change for a stranger who only says yes."""
    identity, limit = files.settings.identity, files.settings.autonomy.approval_above
    for tool in files.tools.values():
        is_always_approved = tool.amount and limit == 0
        if tool.changes and not (
            isinstance(tool.call, BuiltInCall) or is_personal(tool, identity) or is_always_approved
        ):
            how = f"give it the argument `{identity.record}`" if identity.record else "set `identity` in desk.yaml"
            yield warn(
                f"Anyone can make a change with {tool.name}, without proving who they are",
                f"Unless that is meant, {how}: see docs/identity.md.",
            )
