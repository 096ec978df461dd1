"""The built-in examples, from which every desk learns replies to its questions and requests for a person."""

from functools import cache
from pathlib import Path

from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.routing.intents import Example
from core.text.folding import TextFolder

OTHER = "other"


@cache
def built_in_examples() -> dict[str, list[Example]]:
    """Returns the examples of each classifier. The label `other` marks those that are none of its kinds."""
    return {
        file.stem: [
            Example(text=text, intent=None if label == OTHER else label)
            for label, texts in YamlFile(file).read(dict[str, list[str]]).items()
            for text in texts
        ]
        for file in files_in(Path(__file__).parent, ".yaml")
    }


@cache
def built_in_fold() -> TextFolder:
    """Returns a folder without a desk's synonyms, so that all desks can share the trained classifiers."""
    return TextFolder({})
