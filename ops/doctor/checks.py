"""Runs the doctor's checks on a desk. A part of the desk that can't be read affects only the checks that need it."""

import os
import shlex
import stat
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from adapters.environment import environment, variables_under
from adapters.models.factory import key_variable_of, open_models
from adapters.slack.settings import SlackSettings
from adapters.store.connection import open_database_at, sqlite_file
from adapters.telegram.settings import TelegramSettings
from adapters.tools.link_secret import LinkSecret
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.desk.desk import DeskFiles, read_desk
from core.routing.examples import read_questions
from core.turn.pipeline import MODEL_SHARE
from ops.doctor.encoder_trial import find_encoder_problem
from ops.doctor.findings import Finding, Findings, fail, failure_of, off, ok, warn
from ops.doctor.knowledge import check_reranker, check_scopes
from ops.doctor.model_trial import try_reading
from ops.doctor.models import check_models
from ops.doctor.storage import check_database, check_disk
from ops.doctor.tools import check_tools
from ops.monitoring.telemetry import collector_of

_NOT_CHECKED = warn("Not checked, since the desk's files have a mistake", "Put that right first.")


class DeskChecks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._mistakes: dict[str, ConfigError] = {}
        self._files: DeskFiles | None = None
        self.variables: Mapping[str, str] = os.environ
        try:
            self._files = read_desk(folder)
        except ConfigError as mistake:
            self._mistakes["files"] = mistake
        try:
            self.variables = environment(folder)
        except ConfigError as mistake:
            self._mistakes[".env"] = mistake

    def checks(self) -> dict[str, Findings]:
        files = self._files
        on_files: dict[str, Callable[[DeskFiles], Findings]] = {
            "tools": self._tools,
            "scopes": partial(check_scopes, variables=self.variables),
            "encoder": self._encoder,
            "reranker": partial(check_reranker, variables=self.variables),
            "models": self._models,
        }
        return {
            "files": self._desk_files(),
            "secrets": self._secrets(),
            "disk": self._disk(),
            "database": self._database(),
            **{name: check(files) if files else _not_checked() for name, check in on_files.items()},
            "telegram": self._telegram(),
            "slack": self._slack(),
            "spans": self._spans(),
        }

    async def _desk_files(self) -> Findings:
        if not (files := self._files):
            raise self._mistakes["files"]
        read_questions(self._folder / "calibration", files.intents)
        yield ok(f"Version {files.version}. Intents: {len(files.intents)}, flows: {len(files.flows)}")
        if not (files.settings.web_chat or {"TELEGRAM_BOT_TOKEN", "SLACK_BOT_TOKEN"} & self.variables.keys()):
            fix = "Set TELEGRAM_BOT_TOKEN or SLACK_BOT_TOKEN in .env, or `web_chat: true` in desk.yaml."
            yield warn("No channel is on, so no customer can write", fix)

    async def _secrets(self) -> Findings:
        if mistake := self._mistakes.get(".env"):
            yield failure_of(mistake)
        elif not (file := self._folder / ".env").is_file():
            yield off("There is no .env, so only the environment is read")
        elif file.stat().st_mode & stat.S_IROTH:
            yield warn("Every user of this machine may read .env", f"Run `chmod 600 {shlex.quote(str(file))}`.")
        else:
            yield ok(".env is private")
        if self._files:
            LinkSecret(self._files.settings.identity.link_secret, self.variables, self._folder / "data")

    async def _disk(self) -> Findings:
        for finding in check_disk(self._folder):
            yield finding

    async def _database(self) -> Findings:
        url, file = self.variables.get("FRONTDESK_DATABASE_URL"), sqlite_file(self._folder)
        if not (url or file.exists()):
            yield ok(f"SQLite will be made at {file} on first use")
            return
        async with open_database_at(url or file) as database:
            async for finding in check_database(database, None if url else file, system_clock()):
                yield finding

    async def _tools(self, files: DeskFiles) -> Findings:
        for finding in check_tools(files, self.variables):
            yield finding

    async def _encoder(self, files: DeskFiles) -> Findings:
        settings = files.settings.encoder
        if settings.model.lower() == "none":
            yield off("Routing and search run on n-grams and BM25")
        elif trouble := await find_encoder_problem(self._folder):
            what = f"`encoder.url` and {settings.key_variable}" if settings.url else "the network and `encoder.model`"
            yield fail(trouble, f"Check {what}, or set `encoder.model` to `none` in desk.yaml.")
        else:
            yield ok(f"{settings.model} works")

    async def _models(self, files: DeskFiles) -> Findings:
        listed = (*files.settings.models.small, *files.settings.models.large)
        lacking = {(each.model, key) for each in listed if (key := key_variable_of(each)) and key not in self.variables}
        for model, key in sorted(lacking):
            yield fail(f"{model} has no key", f"Set {key} in .env.")
        async with open_models(files) as models:
            if not (lacking or models.small or models.large):
                yield off("None is set, so answers are quoted passages and templates")
            seconds = files.settings.limits.turn_seconds * MODEL_SHARE
            all_answer = True
            async for finding in check_models(list(dict.fromkeys((*models.small, *models.large))), seconds):
                all_answer &= finding.status == "ok"
                yield finding
            routing = files.settings.routing
            if all_answer and routing.ask_model != "never" and models.chain(routing.model_role):
                yield await try_reading(models, files.settings)

    async def _telegram(self) -> Findings:
        settings = TelegramSettings.model_validate(variables_under("TELEGRAM_", self.variables))
        if not settings.enabled:
            yield self._unused("telegram", "TELEGRAM_STAFF_CHAT")
            return
        from ops.doctor.telegram import check_telegram

        async for finding in check_telegram(settings, self._staff("telegram", "TELEGRAM_STAFF_CHAT"), system_clock()):
            yield finding

    async def _slack(self) -> Findings:
        settings = SlackSettings.model_validate(variables_under("SLACK_", self.variables))
        if not settings.enabled:
            yield self._unused("slack", "SLACK_STAFF_CHANNEL")
            return
        from ops.doctor.slack import check_slack

        async for finding in check_slack(settings, self._staff("slack", "SLACK_STAFF_CHANNEL")):
            yield finding

    async def _spans(self) -> Findings:
        if collector := collector_of(self.variables):
            yield ok(f"They go to {urlsplit(collector).hostname}, which was not tried")
        else:
            yield off("OTEL_EXPORTER_OTLP_ENDPOINT is not set")

    def _staff(self, platform: str, variable: str) -> dict[str, str]:
        """Returns the platform's staff chats, keyed by the setting that names each one."""
        teams = self._files.settings.staff.teams if self._files else {}
        named = {f"team {team}": chat for team, chats in teams.items() for on, chat in chats.items() if on == platform}
        return {setting: chat for setting, chat in {variable: self.variables.get(variable), **named}.items() if chat}

    def _unused(self, platform: str, variable: str) -> Finding:
        token = f"{platform.upper()}_BOT_TOKEN"
        if chats := self._staff(platform, variable):
            return warn(f"No ticket reaches the staff chat of {', '.join(chats)}", f"Set {token} in .env.")
        return off(f"{token} is not set")


async def _not_checked() -> Findings:
    yield _NOT_CHECKED
