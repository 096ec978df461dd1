"""Reads and checks a desk's `tools/` folder."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from core.desk.settings import IdentitySettings
from core.desk.tools.definition import ToolDefinition
from core.desk.tools.python_tools import python_tools
from core.desk.tools.shapes import Shape
from core.desk.tools.tool import CUSTOMER, HttpCall, McpCall, McpServer, McpUse, RetryPolicy, Tool, ToolPolicy
from core.files.explain import suggest
from core.files.text_file import files_in
from core.files.yaml_file import Place, YamlFile


class _Declaration(ToolPolicy):
    description: str
    arguments: dict[str, Shape] = {}
    result: Shape | None = None
    http: HttpCall | None = None
    mcp: McpUse | None = None


def declared_tools(path: Path, servers: Mapping[str, McpServer]) -> Iterator[ToolDefinition]:
    file = YamlFile(path)
    for name, declared in file.read(dict[str, _Declaration]).items():
        settings = dict(declared)
        http, mcp, arguments = settings.pop("http"), settings.pop("mcp"), dict(settings.pop("arguments"))
        if bool(http) == bool(mcp):
            raise file.mistake((name,), f"Tool `{name}` needs either `http` or `mcp`", "Give exactly one of them.")
        if mcp and mcp.server not in servers:
            problem = f"There is no `{mcp.server}` under `mcp_servers` in desk.yaml"
            raise file.mistake((name, "mcp", "server"), problem, suggest(mcp.server, servers))
        call = http or McpCall(**dict(mcp), connection=servers[mcp.server])
        takes_customer = arguments.pop(CUSTOMER, None) is not None or bool(http and CUSTOMER in http.names())
        tool = Tool(name=name, arguments=arguments, takes_customer=takes_customer, call=call, file=path, **settings)
        yield ToolDefinition(tool, file, (name,))


class ToolCatalogue(NamedTuple):
    offered: Mapping[str, Tool]
    for_identity: Mapping[str, Tool]
    """The tools that only the engine may call, since a flow or an agent could use them to guess proofs freely."""


def read_tools(desk: Path, identity: IdentitySettings, servers: Mapping[str, McpServer]) -> ToolCatalogue:
    found: dict[str, ToolDefinition] = {}
    for each in _discover(desk / "tools", servers):
        if first := found.get(each.tool.name):
            raise each.mistake((), f"it is also defined in {first.tool.file.name}", "Rename one of them.")
        each.check()
        _check_record(each, identity)
        found[each.tool.name] = each
    reads = [name for name, each in found.items() if not each.tool.changes]
    for each in found.values():
        each.check_known(("evicts",), each.tool.evicts or (), reads, "a tool that reads")

    for_identity = {}
    for role in ("verify", "owner"):
        if name := getattr(identity, role):
            if name not in found:
                problem = f"There is no tool `{name}`"
                raise YamlFile(desk / "desk.yaml").mistake(("identity", role), problem, suggest(name, found))
            for_identity[name] = _as_identity_tool(found.pop(name), role, identity)
    for_identity |= _customer_proof_tools(desk, found, identity)
    found = {name: each for name, each in found.items() if name not in for_identity}
    return ToolCatalogue({name: each.tool for name, each in found.items()}, for_identity)


def customer_proof_values(identity: IdentitySettings, tools: Mapping[str, Tool]) -> set[str]:
    return {name for proof in identity.customer_proofs for name in tools[proof.verify].arguments}


def _customer_proof_tools(
    desk: Path, found: Mapping[str, ToolDefinition], identity: IdentitySettings
) -> dict[str, Tool]:
    tools = {}
    for index, proof in enumerate(identity.customer_proofs):
        for role, name in proof.model_dump(exclude_defaults=True).items():
            if name not in found:
                place: Place = ("identity", "customer_proofs", index, role)
                raise YamlFile(desk / "desk.yaml").mistake(place, f"There is no tool `{name}`", suggest(name, found))
            tool = found[name].tool
            if tool.changes or tool.takes_customer or not tool.arguments:
                raise found[name].mistake(
                    (), "as a customer's proof it must be a read that takes the customer's details"
                )
            if role == "send" and not tool.arguments.keys() < found[proof.verify].tool.arguments.keys():
                raise found[name].mistake(("arguments",), f"`{proof.verify}` must take these arguments, and the code")
            unseen = {"secret": tuple(tool.arguments), "cache_seconds": 0}
            own = (
                {"result": Shape(type="text", optional=True)}
                if role == "verify"
                else {"retry": RetryPolicy(attempts=1)}
            )
            tools[name] = tool.model_copy(update=unseen | own)
    return tools


def _discover(folder: Path, servers: Mapping[str, McpServer]) -> Iterator[ToolDefinition]:
    for path in files_in(folder, ".yaml", ".yml", ".py"):
        if not path.name.startswith("_"):
            yield from python_tools(path) if path.suffix.lower() == ".py" else declared_tools(path, servers)


def _check_record(found: ToolDefinition, identity: IdentitySettings) -> None:
    """Requires the protected record to be a top-level text or integer argument, since no other can be authorised."""
    for name, shape in found.tool.arguments.items():
        plain = name != identity.record or shape.type in ("text", "integer")
        if not found.tool.public and (not plain or identity.record in _nested_names(shape)):
            problem = f"`{identity.record}` names a protected record"
            raise found.mistake(("arguments", name), problem, "Make it an argument of its own, of the type `text`.")


def _nested_names(shape: Shape) -> Iterator[str]:
    for name, inner in (shape.fields or {}).items():
        yield name
        yield from _nested_names(inner)
    if shape.items:
        yield from _nested_names(shape.items)


def _as_identity_tool(found: ToolDefinition, role: str, identity: IdentitySettings) -> Tool:
    tool, verifies = found.tool, role == "verify"
    takes = [identity.record, identity.proof] if verifies else [identity.record]
    result = Shape(type="boolean" if verifies else "text", optional=True)
    if set(tool.arguments) != set(takes) or tool.takes_customer:
        raise found.mistake(("arguments",), f"as `identity.{role}` it must take just {' and '.join(takes)}")
    if tool.changes:
        raise found.mistake(("risk",), f"as `identity.{role}` it must be a read")
    if tool.result and tool.result.type != result.type:
        fix = "Pick the value out with `take`."
        raise found.mistake(("result",), f"as `identity.{role}` its result must be `{result.type}`", fix)
    unseen = {"secret": (identity.proof,), "cache_seconds": 0} if verifies else {}
    return tool.model_copy(update={"result": result, **unseen})
