"""Reads `intents/`."""

from collections.abc import Collection
from pathlib import Path

from core.files.explain import suggest
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.routing.intents import Intent


def read_intents(folder: Path, *, replies: Collection[str], prompts: Collection[str]) -> dict[str, Intent]:
    """The intents of the YAML files, each checked against the wording and prompts that it names."""
    intents: dict[str, Intent] = {}
    for file in map(YamlFile, files_in(folder, ".yaml", ".yml")):
        for name, intent in file.read(dict[str, Intent]).items():
            if name in intents:
                raise file.mistake([name], f"The intent `{name}` is in another file too", "Keep one of them.")
            for key, value, known in (("reply", intent.reply, replies), ("prompt", intent.prompt, prompts)):
                if value and value not in known:
                    raise file.mistake([name, key], f"There is no {key} named `{value}`", suggest(value, known))
            intents[name] = intent
    return intents
