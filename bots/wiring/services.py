"""Opens the services that a turn is given: the store, the models, and what runs the tools."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path

from adapters.environment import environment, variables_under
from adapters.media import Media
from adapters.models.factory import open_models
from adapters.slack.settings import SlackSettings
from adapters.store.connection import open_database
from adapters.store.queries.records import StoredRecords
from adapters.store.store import Store
from adapters.telegram.settings import TelegramSettings
from adapters.tools.link_secret import LinkSecret
from adapters.tools.runner import ToolRunner
from adapters.tools.service import Service
from adapters.tools.variables import check_variables
from core.base.clock import system_clock
from core.desk.desk import DeskFiles
from core.files.yaml_file import YamlFile
from core.state.ports import ToolServices
from core.state.turn import Services


def platform_settings(folder: Path) -> tuple[TelegramSettings, SlackSettings]:
    variables = environment(folder)
    telegram = TelegramSettings.model_validate(variables_under("TELEGRAM_", variables))
    return telegram, SlackSettings.model_validate(variables_under("SLACK_", variables))


def staff_chats(folder: Path) -> dict[str, str]:
    telegram, slack = platform_settings(folder)
    chats = (("slack", slack.enabled, slack.staff_channel), ("telegram", telegram.enabled, telegram.staff_chat))
    return {name: chat for name, enabled, chat in chats if enabled}


@asynccontextmanager
async def open_tool_services(files: DeskFiles, store: Store, data: Path | None = None) -> AsyncIterator[ToolServices]:
    """Opens what tools need. The services keep their state in `data`, which defaults to the desk's `data/`."""
    variables, data = environment(files.folder), data or files.folder / "data"
    secret = LinkSecret(files.settings.identity.link_secret, variables, data)
    check_variables(files, variables)
    services = {
        name: Service(files.folder / file, data, variables)
        for name, file in _services_to_start(files, variables).items()
    }

    def with_addresses() -> Mapping[str, str]:
        return {**variables, **{name: service.address() for name, service in services.items()}}

    async with AsyncExitStack() as stack:
        for service in services.values():
            stack.callback(service.stop)
            service.address()
        runner = await stack.enter_async_context(aclosing(ToolRunner(with_addresses, files.folder)))
        yield ToolServices(runner, store.results, store.ledger, store.identities, secret.find)


def _services_to_start(files: DeskFiles, variables: Mapping[str, str]) -> Mapping[str, Path]:
    """Returns the services to start. One whose variable is set is skipped, since a real back end replaces it."""
    needed = {name: file for name, file in files.settings.services.items() if name not in variables}
    for name, file in needed.items():
        if file.suffix != ".py" or not (files.folder / file).is_file():
            fix = "Give its path from the desk's folder."
            raise YamlFile(files.folder / "desk.yaml").mistake(
                ("services", name), f"There is no Python file {file}", fix
            )
    return needed


@asynccontextmanager
async def open_services(files: DeskFiles, back_end_data: Path | None = None) -> AsyncIterator[tuple[Store, Services]]:
    """Opens the store, the models and the tools, none of which needs an encoder or an index."""
    async with open_database(files.folder) as database:
        store = Store(database)
        async with (
            open_models(files, spend_log=store.spending) as models,
            open_tool_services(files, store, back_end_data) as tool_services,
            aclosing(Media(environment(files.folder))) as media,
        ):
            yield (
                store,
                Services(
                    system_clock,
                    models,
                    StoredRecords(store),
                    tool_services,
                    staff_chats(files.folder),
                    media=media,
                ),
            )
