import re
import shlex
from functools import cache

import pytest
import typer

from bots.cli import application_for
from tests.docs.manual import PAGES, ROOT, blocks, inline

COMMANDS = "docs/commands.md"


@cache
def frontdesk():
    return typer.main.get_command(application_for(""))


def options_of(command):
    return {name for each in command.params for name in (*each.opts, *each.secondary_opts) if name.startswith("-")}


def every_command(command, path=()):
    for name, inner in getattr(command, "commands", {}).items():
        yield (*path, name), inner
        yield from every_command(inner, (*path, name))


def calls(page, program):
    """The words after the program's name, wherever a shell block or a code span runs it."""
    shell = [block.text for block in blocks(page) if block.language in ("sh", "bash", "shell", "console")]
    text = "\n".join([*shell, *(span.content for span in inline(page, "code_inline"))]).replace("\\\n", " ")
    found = re.findall(rf"(?:^ *|\$ |\| |&& |\$\(|bin/){program} ((?:\"[^\"]*\"|'[^']*'|[^\n|&;)>])*)", text, re.M)
    return [shlex.split(each, comments=True) for each in found]


def unknown_in(words):
    command, words = frontdesk(), list(words)
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        if (name := words.pop(0)) not in command.commands:
            return [name]
        command = command.commands[name]
    given = [word.partition("=")[0] for word in words if re.match("--?[a-z]", word)]
    return [option for option in given if option not in {"--help", *options_of(command)}]


def test_a_wrong_command_or_option_would_be_noticed():
    assert unknown_in(["kb", "sync", "--strict"]) == []
    assert unknown_in(["kb", "sink"]) == ["sink"]
    assert unknown_in(["kb", "status", "--strict"]) == ["--strict"]
    assert ["init", "bistro", "--blank"] in calls("docs/tutorial.md", "frontdesk")


@pytest.mark.parametrize("page", PAGES)
def test_commands_and_their_options_exist(page):
    assert not [words for words in calls(page, "frontdesk") if unknown_in(words)]


def test_make_targets_exist():
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
    assert not [(page, words) for page in PAGES for words in calls(page, "make") if words[0] not in targets]


def test_every_command_is_listed_with_its_options():
    rows, missing = [row for row in (ROOT / COMMANDS).read_text().splitlines() if row.startswith("| `")], []
    for path, command in every_command(frontdesk()):
        if getattr(command, "invoke_without_command", True):
            row = next((row for row in rows if re.search(rf"`frontdesk {' '.join(path)}(`| [^a-z]| \w+\\\|)", row)), "")
            wanted = {"frontdesk", *(name for name in options_of(command) if name.startswith("--"))} - {"--desk"}
            missing += [(*path, name) for name in wanted - set(re.findall(r"[\w-]+", row))]
    assert not missing
