"""Opens the tool runner, and the back-end services that start with a desk."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path

from adapters.store.store import Store
from adapters.tools.link_secret import LinkSecret
from adapters.tools.runner import ToolRunner
from adapters.tools.service import Service
from bots.wiring.environment import environment
from core.desk.desk import DeskFiles
from core.files.yaml_file import YamlFile
from core.tools.calls import HttpCall
from core.tools.office import BackOffice


@asynccontextmanager
async def open_back_office(files: DeskFiles, store: Store, data: Path | None = None) -> AsyncIterator[BackOffice]:
    """Opens what tools need. The services keep their state in `data`, which defaults to the desk's `data/`."""
    variables, data = environment(files.folder), data or files.folder / "data"
    secret = LinkSecret(files.settings.identity.link_secret, variables, data)
    check_variables(files, variables)
    services = {name: Service(files.folder / file, data, variables) for name, file in _needed(files, variables).items()}

    def with_addresses() -> Mapping[str, str]:
        return {**variables, **{name: service.address() for name, service in services.items()}}

    async with AsyncExitStack() as stack:
        for service in services.values():
            stack.callback(service.stop)
            service.address()
        runner = await stack.enter_async_context(aclosing(ToolRunner(with_addresses)))
        yield BackOffice(runner, store.results, store.ledger, store.register, secret.find)


def _needed(files: DeskFiles, variables: Mapping[str, str]) -> Mapping[str, Path]:
    """Returns the services to start. One whose variable is set is skipped, since a real back end replaces it."""
    needed = {name: file for name, file in files.settings.services.items() if name not in variables}
    for name, file in needed.items():
        if file.suffix != ".py" or not (files.folder / file).is_file():
            fix = "Give its path from the desk's folder."
            raise YamlFile(files.folder / "desk.yaml").mistake(
                ("services", name), f"There is no Python file {file}", fix
            )
    return needed


def check_variables(files: DeskFiles, variables: Mapping[str, str]) -> None:
    for tool in (*files.tools.values(), *files.identity_tools.values()):
        wanted = tool.call.variables() if isinstance(tool.call, HttpCall) else set()
        for name in sorted(wanted - variables.keys() - files.settings.services.keys()):
            problem = f"Tool `{tool.name}` needs {name}, which is not set"
            raise YamlFile(tool.file).mistake(
                (tool.name, "http"), problem, f"Add a line `{name}=...` to the desk's .env."
            )
