"""The desk's fixed texts in three languages. A desk's own wording overrides the built-in texts."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from core.base.templates import Markdown, checked_template, render
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.text.language import Language, Localized, pick_language


def _checked(texts: Localized) -> Localized:
    return {language: checked_template(text) for language, text in texts.items()}


Phrase = Annotated[Localized, AfterValidator(_checked)]
"""A template per language."""

_BUILT_IN = Path(__file__).parent / "phrases"


class Wording:
    def __init__(self, folder: Path, desk_name: Localized) -> None:
        self._desk_name = desk_name
        self._phrases: dict[str, Localized] = {}
        for path in (*files_in(_BUILT_IN, ".yaml"), *files_in(folder, ".yaml", ".yml")):
            for key, texts in YamlFile(path).read(dict[str, Phrase]).items():
                self._phrases[key] = self._phrases.get(key, {}) | texts

    def keys(self) -> frozenset[str]:
        return frozenset(self._phrases)

    def say(self, key: str, language: Language, /, **values: object) -> Markdown:
        """Returns the Markdown text of a reply. Every template can use `desk`, the desk's name."""
        return Markdown(self._render(key, language, values, markdown=True))

    def label(self, key: str, language: Language, /, **values: object) -> str:
        """Returns plain text for a button, a footer or a page."""
        return self._render(key, language, values, markdown=False)

    def _render(self, key: str, language: Language, values: dict[str, object], *, markdown: bool) -> str:
        known = {"desk": pick_language(self._desk_name, language)} | values
        return render(pick_language(self._phrases[key], language), known, markdown=markdown)
