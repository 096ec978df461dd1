"""Reads `intents/`."""

import re
from collections.abc import Collection
from pathlib import Path

from core.base.labels import agent_flow_name
from core.files.explain import suggest
from core.files.text_file import files_in
from core.files.yaml_file import Place, YamlFile
from core.routing.examples import read_example_rows
from core.routing.intents import Example, Intent
from core.text.folding import plain
from core.text.patterns import compile_pattern


def read_intents(
    folder: Path, *, replies: Collection[str], prompts: Collection[str], flows: Collection[str] = ()
) -> tuple[dict[str, Intent], list[Example]]:
    """Returns the intents and all their examples, and checks that the wording, prompts and flows they name exist.

    An intent that only example rows name is answered from the documents.
    """
    intents: dict[str, Intent] = {}
    files: dict[str, YamlFile] = {}
    for file in map(YamlFile, files_in(folder, ".yaml", ".yml")):
        for name, intent in file.read(dict[str, Intent]).items():
            if name in intents:
                raise file.mistake([name], f"The intent `{name}` is in another file too", "Keep one of them.")
            for key, value, known in (
                ("reply", intent.reply, replies),
                ("prompt", intent.prompt, prompts),
                ("agent", intent.agent, [flow.removeprefix(agent_flow_name("")) for flow in flows if " " in flow]),
                ("flow", intent.flow, flows),
            ):
                if value and value not in known:
                    raise file.mistake([name, key], f"There is no {key} named `{value}`", suggest(value, known))
            _check_patterns(file, name, intent)
            intents[name], files[name] = intent, file
    examples = [Example(text=text, intent=name) for name, intent in intents.items() for text in intent.examples]
    examples += read_example_rows(folder, intents)
    intents |= {each.intent: Intent() for each in examples if each.intent and each.intent not in intents}
    for name, file in files.items():
        _check_other_intents(file, name, intents)
    return intents, examples


def _check_other_intents(file: YamlFile, name: str, intents: dict[str, Intent]) -> None:
    for key, named in (("with_code", intents[name].with_code), ("gives_way_to", intents[name].gives_way_to)):
        for other in (other for other in named if other not in intents):
            raise file.mistake([name, key], f"There is no intent named `{other}`", suggest(other, intents))


def _check_patterns(file: YamlFile, name: str, intent: Intent) -> None:
    for index, source in enumerate(intent.patterns):
        place: Place = [name, "patterns", index]
        try:
            pattern = compile_pattern(source, plain)
        except (re.error, OverflowError, RecursionError, ValueError) as error:
            fix = "Put a \\ before a symbol that is meant as text."
            raise file.mistake(place, f"The pattern `{source:.60}` is broken: {error}", fix) from error
        if pattern.search("") and pattern.search("\0"):
            raise file.mistake(place, f"The pattern `{source:.60}` matches every message", "Look for a stray | or *.")
