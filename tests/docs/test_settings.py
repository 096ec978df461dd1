import re
from typing import get_args

import pytest
from pydantic import BaseModel

from core.desk.agents import Agent
from core.desk.flows.flow import FlowFile
from core.desk.settings import Settings
from core.desk.tools.shapes import Shape
from core.desk.tools.tool import HttpCall, ToolPolicy
from core.routing.intents import Intent
from ops.scenarios.scenario import ScenarioFile
from tests.docs.manual import PAGES, code


def keys_of(annotation, seen):
    """Those of a model, and of every model within it. Shapes are not written by their fields."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in (Shape, *seen):
        seen.add(annotation)
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from keys_of(field.annotation, seen)
    for inner in get_args(annotation):
        yield from keys_of(inner, seen)


def words_of(page):
    return set(re.findall(r"\w+", " ".join(code(page))))


@pytest.mark.parametrize("section", Settings.model_fields)
def test_every_setting_is_on_a_page_with_its_section(section):
    assert section in words_of("docs/desk.md")
    mentioned = set().union(*(words for words in map(words_of, PAGES) if section in words))
    assert not set(keys_of(Settings.model_fields[section].annotation, set())) - mentioned


@pytest.mark.parametrize(
    ("model", "page"),
    [
        (Intent, "routing"),
        (FlowFile, "flows"),
        (ToolPolicy, "tools"),
        (HttpCall, "tools"),
        (Agent, "agents"),
        (ScenarioFile, "testing"),
    ],
)
def test_every_key_of_a_desk_file_is_on_its_page(model, page):
    assert not set(keys_of(model, set())) - words_of(f"docs/{page}.md")
