"""Texts that are given in several languages."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from core.text.language import LANGUAGES, Language
from core.text.scripts import change_script


def _for_every_language(value: object) -> object:
    return dict.fromkeys(LANGUAGES, value) if isinstance(value, str) else value


Localized = Annotated[dict[Language, str], BeforeValidator(_for_every_language), Field(min_length=1)]
"""A text per language, or one for all."""


def pick(texts: Localized, language: Language) -> str:
    """Returns the text in `language`, or else the other Chinese script converted, or else the first text."""
    if language in texts:
        return texts[language]
    if language != "en" and (chinese := texts.get("zh-Hans") or texts.get("zh-Hant")):
        return change_script(chinese, traditional=language == "zh-Hant")
    return next(iter(texts.values()))
