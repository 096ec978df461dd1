"""Builds a desk's language models from `desk.yaml` and the environment."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager

from pydantic import ValidationError

from adapters.environment import environment
from adapters.models.providers import DIALECTS, provider_at, provider_of
from core.base.clock import Clock, system_clock
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles
from core.llm.failure_watch import FailureWatch
from core.llm.meter import Meter, SpendLog
from core.llm.model import Model, Models
from core.llm.settings import Endpoint

_log = logging.getLogger(__name__)

_ENV_PREFIX = "FRONTDESK_LLM_"


@asynccontextmanager
async def open_models(
    files: DeskFiles, clock: Clock = system_clock, spend_log: SpendLog | None = None
) -> AsyncIterator[Models]:
    """Opens the models. One that is set with `FRONTDESK_LLM_*` comes before those of `desk.yaml` in both roles."""
    variables = environment(files.folder)
    first, settings = _endpoint_from_variables(variables), files.settings.models
    small, large = first + (settings.small or settings.large), first + (settings.large or settings.small)
    if not small:
        yield Models()
        return

    # A desk with no model starts without loading an HTTP client.
    from adapters.models.connections import Connections
    from adapters.models.remote import RemoteModel

    async with aclosing(Connections()) as connections:
        opened: dict[str, Model] = {}  # A model that has both roles is opened once, so that it has one circuit breaker.
        for name, endpoint in {repr(endpoint): endpoint for endpoint in small + large}.items():
            variable = key_variable_of(endpoint)
            if variable and variable not in variables:
                _log.warning("Answering without the model %s: set %s in .env to use it.", endpoint.model, variable)
            else:
                opened[name] = RemoteModel(endpoint, _key(variable, variables), connections, clock)

        for model in opened.values():
            if settings.daily_budget and not settings.price_of(model.name):
                _log.warning("The daily budget doesn't count %s: give it a price under models.prices.", model.name)

        def chain(endpoints: tuple[Endpoint, ...]) -> tuple[Model, ...]:
            return tuple(opened[name] for name in dict.fromkeys(map(repr, endpoints)) if name in opened)

        meter = Meter(settings, files.settings.timezone, spend_log, clock) if spend_log else None
        watch = FailureWatch(lambda alert: spend_log.alert(alert, clock())) if spend_log else None
        yield Models(chain(small), chain(large), settings.context, meter, watch)


def _endpoint_from_variables(variables: Mapping[str, str]) -> tuple[Endpoint, ...]:
    fields = {name: variables.get(_ENV_PREFIX + name.upper()) for name in ("url", "model", "provider")}
    if not any(fields.values()):
        return ()
    key_variable = f"{_ENV_PREFIX}KEY" if f"{_ENV_PREFIX}KEY" in variables else None
    try:
        return (Endpoint.model_validate(fields | {"key_variable": key_variable}),)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]) if first["loc"] else "url"
        problem = f"is wrong: {first['msg'].removeprefix('Value error, ')}" if fields[name] else "is not set"
        fix = f"Set {_ENV_PREFIX}URL to an address such as http://127.0.0.1:11434/v1, and {_ENV_PREFIX}MODEL to a name."
        raise ConfigError(f"{_ENV_PREFIX}{name.upper()} {problem}", fix=fix) from None


def key_variable_of(endpoint: Endpoint) -> str | None:
    """Returns the name of the variable with the endpoint's key. A provider's default applies only to its own hosts."""
    provider, url = provider_of(endpoint), endpoint.url
    at_home = url is None or provider_at(url.host or "") == provider
    return endpoint.key_variable or (DIALECTS[provider].key_variable if at_home else None)


def _key(variable: str | None, variables: Mapping[str, str]) -> str | None:
    key = variables[variable] if variable else None
    if key and not (key.isascii() and key.isprintable()):
        raise ConfigError(f"{variable} holds characters that no key has", fix="Paste the key again.")
    return key
