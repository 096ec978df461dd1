"""YAML that is checked against a type, and whose every value can be traced to its line."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from core.base.errors import ConfigError
from core.files.explain import explain_validation_error
from core.files.text_file import read_text

T = TypeVar("T")
Place = Sequence[str | int]

MAX_DEPTH = 40
MAX_VALUES = 500_000
_MERGE = "<<"
"""YAML's key for taking over another mapping's keys."""

# YAML that is copied from a page or a chat may bring a code fence and no-break spaces with it.
_PASTED = re.compile(r"\A```\w*$|^```(?=\s*\Z)|^[ \xa0]*\xa0|(?<=[:-])\xa0", re.MULTILINE)
_COMMON_TYPOS = (
    (r"^ *\t+ *[^\s#]", "This line is indented with a tab", "Indent with spaces."),
    (r"^[ -]*[A-Za-z_-]+：", "This key ends in a full-width colon", "Type `: ` in its place."),
)


class YamlFile:
    """A YAML file. Scalars are read as text and typed by the schema, so `no`, `18:00` and `0203` stay as written."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """Parses the file, or `text` if only a part is YAML. Pad `text` with blank lines to keep line numbers."""
        self.path = path
        self._values = 0
        text = _PASTED.sub(lambda found: " " * len(found[0]), read_text(path)) if text is None else text
        try:
            self._check_depth(text)
            self._root: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            raise self._find_typo(text) or ConfigError(
                f"This is not valid YAML: {getattr(error, 'problem', error)}",
                fix="Check the indentation, and put quotes around text that holds ': ' or starts with a symbol.",
                file=path,
                line=mark.line + 1 if mark else None,
            ) from error
        if isinstance(self._root, yaml.ScalarNode) and (typo := self._find_typo(text)):
            raise typo

    def read(self, schema: type[T], **context: object) -> T:
        """Returns the file's content as `schema`. Validators find `context` in their `ValidationInfo`."""
        content = {} if self._root is None or _is_blank(self._root) else self._value(self._root, 0)
        try:
            return TypeAdapter(schema).validate_python(content, context=context)
        except ValidationError as error:
            place, problem, fix = explain_validation_error(error, schema)
            raise self.mistake(place, problem, fix) from error

    def mistake(self, place: Place, problem: str, fix: str = "") -> ConfigError:
        """Returns an error at the line of `place`, a path of keys and indexes. Missing parts are skipped."""
        node, line = self._root, self._root.start_mark.line if self._root else 0
        for part in place:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == part:
                        node, line = value, key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return ConfigError(problem, fix=fix, file=self.path, line=line + 1)

    def _find_typo(self, text: str) -> ConfigError | None:
        """Looks for common typos, for which the parser's own error names neither the cause nor, often, the line."""
        for pattern, problem, fix in _COMMON_TYPOS:
            if found := re.search(pattern, text, re.MULTILINE):
                return ConfigError(problem, fix=fix, file=self.path, line=text.count("\n", 0, found.start()) + 1)
        return None

    def _check_depth(self, text: str) -> None:
        """Checks the depth on the stream of events, since building a deep tree would overflow the stack."""
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._too_big()

    def _too_big(self) -> ConfigError:
        problem = f"It nests deeper than {MAX_DEPTH} levels or holds over {MAX_VALUES:,} values"
        return ConfigError(problem, fix="Flatten it, or split it into several files.", file=self.path)

    def _value(self, node: yaml.Node, depth: int) -> Any:
        self._values += 1
        if depth > MAX_DEPTH or self._values > MAX_VALUES:  # Aliases can expand a small file into a huge one.
            raise self._too_big()
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, depth + 1) for item in node.value if not _is_blank(item)]
        if isinstance(node, yaml.MappingNode):
            self._check_keys(node)
            own = {key.value: self._value(value, depth + 1) for key, value in node.value if not _is_blank(value)}
            return own.pop(_MERGE) | own if isinstance(own.get(_MERGE), dict) else own
        return node.value

    def _check_keys(self, node: yaml.MappingNode) -> None:
        seen = set()
        for key, _ in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                fix = 'Put quotes around text that starts with "{{".'
                raise ConfigError("A key must be a plain name", fix=fix, file=self.path, line=line)
            if key.value in seen:
                raise ConfigError(f"`{key.value}` is set twice", fix="Keep one of them.", file=self.path, line=line)
            seen.add(key.value)


def _is_blank(node: yaml.Node) -> bool:
    """Returns whether a value is empty or null, in which case its key counts as absent."""
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
