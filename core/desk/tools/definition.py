"""A tool together with its place in a file, and the checks that need only its own definition."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.base.errors import ConfigError
from core.base.templates import names_in_expression, names_in_template
from core.desk.tools.shapes import is_scalar
from core.desk.tools.tool import CUSTOMER, KEY, HttpCall, McpCall, Tool
from core.files.explain import suggest
from core.files.yaml_file import Place, YamlFile

_RESERVED = ("env", "result", "desk", KEY)
_CHANGE_SETTINGS = ("amount", "confirm", "done", "evicts", "idempotent")
_READ_SETTINGS = ("cache_seconds", "public")


@dataclass(frozen=True)
class ToolDefinition:
    tool: Tool
    file: YamlFile
    place: Place = ()

    def mistake(self, place: Place, problem: str, fix: str = "") -> ConfigError:
        return self.file.mistake((*self.place, *place), f"Tool `{self.tool.name}`: {problem}", fix)

    def check(self) -> None:
        self._check_names()
        self._check_risk()
        self._check_wording()
        if isinstance(self.tool.call, HttpCall):
            self._check_request(self.tool.call)
        if isinstance(self.tool.call, McpCall):
            self.check_known(("mcp", "take"), names_in_expression(self.tool.call.take), ["body"])
            for name, source in self.tool.call.fields.items():
                self.check_known(("mcp", "fields", name), names_in_expression(source), ["item", "body"])

    def check_known(self, place: Place, used: Iterable[str], known: Iterable[str], what: str = "known here") -> None:
        for name in sorted(set(used) - set(known)):
            raise self.mistake(place, f"`{name}` is not {what}", suggest(name, known))

    def _check_names(self) -> None:
        tool = self.tool
        if not (tool.name.isascii() and tool.name.isidentifier()):
            raise self.mistake((), "this can't be a name", "Use English letters, digits and `_`.")
        for name in tool.arguments:
            if name in _RESERVED or not name.isidentifier():
                fix = f"Use letters, digits and `_`, and none of: {', '.join(_RESERVED)}."
                raise self.mistake(("arguments", name), f"`{name}` can't name an argument", fix)
        self.check_known(("secret",), tool.secret, tool.arguments, "an argument")

    def _check_risk(self) -> None:
        tool = self.tool
        for setting in _READ_SETTINGS if tool.changes else _CHANGE_SETTINGS:
            if getattr(tool, setting):
                problem = f"`{setting}` doesn't go with `risk: {tool.risk}`"
                raise self.mistake((setting,), problem, "Remove it, or correct the risk.")
        if tool.public and tool.takes_customer:
            raise self.mistake(("public",), f"it takes `{CUSTOMER}`, so it can't be public", "Remove `public`.")

    def _check_wording(self) -> None:
        tool, arguments = self.tool, list(self.tool.arguments)
        self.check_known(("amount",), names_in_expression(tool.amount or "0"), arguments)
        for position, check in enumerate(tool.check):
            self.check_known(("check", position), names_in_expression(check), [*self._given(), "result"])
        for language, text in (tool.confirm or {}).items():
            self.check_known(("confirm", language), names_in_template(text), arguments)
        for language, text in (tool.done or {}).items():
            self.check_known(("done", language), names_in_template(text), [*arguments, "result"])

    def _check_request(self, http: HttpCall) -> None:
        tool = self.tool
        known = [*self._given(), "env", *([KEY] if tool.changes else [])]
        for part, texts in http.templates().items():
            for text in texts:
                self.check_known(("http", part), names_in_template(text), known)
        for name in names_in_template(http.url) & tool.arguments.keys():
            if tool.arguments[name].optional or not is_scalar(tool.arguments[name]):
                fix = "Put it under `query` or `body`."
                raise self.mistake(
                    ("http", "url"), f"`{name}` is optional or has parts, so it can't be in the URL", fix
                )
        for part in ("take", "code"):
            self.check_known(("http", part), names_in_expression(getattr(http, part)), ["body", "status"])
        for name, source in http.fields.items():
            self.check_known(("http", "fields", name), names_in_expression(source), ["item", "body"])
        if http.method in ("PUT", "PATCH", "DELETE") and not tool.changes:
            raise self.mistake(("risk",), f"a {http.method} request is no read", "Use `change` or `delete`.")

    def _given(self) -> list[str]:
        return [*self.tool.arguments, *([CUSTOMER] if self.tool.takes_customer else [])]
