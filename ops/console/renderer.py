"""Renders the console's templates and texts. Both are loaded on first use, so that they do not slow start-up."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from adapters.webchat.rendering import as_html
from core.desk.wording import Wording
from core.llm.prices import format_money
from core.text.language import Language

_HERE = Path(__file__).parent


class Renderer:
    def __init__(self, **on_every_page: object) -> None:
        self._on_every_page = on_every_page

    def text(self, key: str, language: Language, /, **values: object) -> str:
        return self._texts.label(key, language, **values)

    def word(self, group: str, name: object, language: Language) -> str:
        """Returns the text `<group>.<name>`, or the name itself if there is no such text."""
        key = f"{group}.{name}"
        return self.text(key, language) if key in self._keys else str(name).replace("_", " ")

    def words(self, group: str, language: Language) -> dict[str, str]:
        """Returns all the texts `<group>.<name>`, by name."""
        keys = (key for key in self._keys if key.startswith(f"{group}."))
        return {key.removeprefix(f"{group}."): self.text(key, language) for key in keys}

    def html(self, template: str, values: Mapping[str, object]) -> bytes:
        return self._templates.get_template(template).render({**self._on_every_page, **values}).encode(errors="replace")

    @cached_property
    def _texts(self) -> Wording:
        return Wording(_HERE / "texts", {"en": "Frontdesk"})

    @cached_property
    def _keys(self) -> frozenset[str]:
        return self._texts.keys()

    @cached_property
    def _templates(self) -> ImmutableSandboxedEnvironment:
        templates = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader(_HERE / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        templates.filters |= {"markdown": _markdown, "moment": _moment, "ms": _ms, "percent": _percent, "plain": _plain}
        templates.filters["money"] = format_money
        templates.tests |= {"blank": lambda value: value in (None, "", [], {}, ()), "rows_of": _is_rows_of}
        return templates


def _is_rows_of(value: object, *keys: str) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) and row.keys() >= set(keys) for row in value)


def _markdown(text: str) -> Markup:
    return Markup(as_html(text))


@pass_context
def _moment(context: Context, at: datetime, *, seconds: bool = False) -> Markup:
    """Formats a time in the desk's time zone."""
    local = at.astimezone(context["timezone"])
    shown = local.replace(tzinfo=None).isoformat(" ", "seconds" if seconds else "minutes")
    return Markup('<time datetime="{0}" title="{0}">{1}</time>').format(local.isoformat(timespec="seconds"), shown)


def _ms(ms: float) -> str:
    return f"{ms / 1000:.1f} s" if ms >= 1000 else f"{ms:.0f} ms" if ms >= 10 else f"{ms:.1f} ms"


def _percent(share: float) -> str:
    """Formats a share as a percentage, without rounding it to 0% or 100%."""
    return ">99%" if 0.995 <= share < 1 else "<1%" if 0 < share <= 0.005 else f"{share:.0%}"


def _plain(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(round(value, 3) if isinstance(value, float) else value, ensure_ascii=False, default=str)
