"""The instructions given to models. The files in a desk's `prompts/` override the built-in ones."""

from pathlib import Path

from core.base.errors import ConfigError
from core.base.templates import checked_template, render
from core.files.text_file import files_in, read_text

_BUILT_IN = Path(__file__).parent / "prompts"


class Instructions:
    def __init__(self, folder: Path) -> None:
        self._templates: dict[str, str] = {}
        for path in (*files_in(_BUILT_IN, ".md"), *files_in(folder, ".md", ".txt")):
            try:
                self._templates[path.stem] = checked_template(read_text(path))
            except ValueError as error:
                raise ConfigError(str(error), fix="Close every {{ and {%.", file=path) from error

    def names(self) -> frozenset[str]:
        return frozenset(self._templates)

    def render(self, name: str, /, **values: object) -> str:
        return render(self._templates[name], values)
