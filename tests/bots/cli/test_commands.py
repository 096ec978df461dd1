import re

import pytest

from adapters.store.connection import open_database
from adapters.store.store import Store
from adapters.terminal import TerminalChannel
from bots.cli import init as init_module
from bots.cli.init import init
from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.base.version import __version__
from core.desk.desk import read_desk
from tests.support.commands import chat, frontdesk, small_desk

QUESTION = "When does the bakery open?"


@pytest.mark.parametrize("blank", [False, True])
def test_init_makes_a_desk_that_loads_with_its_secrets_file_kept_private(tmp_path, blank):
    init(desk := tmp_path / "new" / "desk", blank=blank)
    assert read_desk(desk).folder == desk
    assert (desk / ".env").stat().st_mode & 0o077 == 0
    assert not (desk / "env.example").exists()


def test_init_leaves_out_what_using_the_bundled_desk_made(tmp_path, monkeypatch):
    for name in ("data/frontdesk.db", ".env", "tools/__pycache__/a.pyc", "tools/a.py", "docs/data/cache.md"):
        (file := tmp_path / "demo" / name).parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    monkeypatch.setattr(init_module, "_DESKS", tmp_path)
    init(desk := tmp_path / "desk")
    assert {str(path.relative_to(desk)) for path in desk.rglob("*.*")} == {"tools/a.py", "docs/data/cache.md"}


@pytest.mark.parametrize("target", [".", "notes.txt", "notes.txt/desk"])
def test_init_overwrites_nothing(tmp_path, target):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ConfigError):
        init(tmp_path / target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


async def test_the_version_is_shown():
    assert (await frontdesk("--version")).out == f"frontdesk {__version__}\n"


async def test_a_mistake_in_a_desk_file_exits_2_with_its_place_and_fix(tmp_path):
    (tmp_path / "desk.yaml").write_text("name: Bakery\nlimtis: {}\n")
    ended = await chat(tmp_path)
    assert (ended.code, ended.out) == (2, "")
    assert re.fullmatch(r".*desk\.yaml:2: .*`limits`\?\n", ended.err)


async def test_chat_prints_a_line_for_each_line_and_a_pasted_footer_explains_its_turn(tmp_path):
    desk = small_desk(tmp_path, "limits: {messages_per_minute: 1}")
    rows = [{"user": "a", "text": QUESTION}] * 3 + [{"user": 7, "text": "\0\ud83d\x1b[2J[/b]"}, {"press": "gone"}]
    answered, refused, ignored, odd, pressed = (await chat(desk, *rows)).rows
    reply = answered["replies"][0]
    assert set(reply) == {"text", "details", "footer", "sources", "buttons"}
    assert ("06:45" in reply["text"], reply["sources"], answered["outcome"]) == (True, ["hours.md"], "answered")
    assert (refused["outcome"], len(refused["replies"]), ignored["replies"]) == ("refused", 1, [])
    assert "error" not in (odd["outcome"], pressed["outcome"])

    [trace] = (await frontdesk("trace", *reply["footer"].split(), "--json", "--desk", desk)).rows
    assert (trace["trace_id"], trace["input"], trace["reply"]) == (answered["trace_id"], QUESTION, reply["text"])
    assert len(trace["steps"]) >= 3
    assert [delivery["status"] for delivery in trace["deliveries"]] == ["sent"]

    tree = (await frontdesk("trace", odd["trace_id"].upper(), "--desk", desk)).out
    assert "[2J[/b]" in tree
    assert "\x1b" not in tree
    assert "└── turn" in tree


async def test_an_unknown_id_exits_1(tmp_path):
    ended = await frontdesk("trace", "abcdefghjkmn", "--desk", tmp_path)
    assert (ended.code, ended.out) == (1, "")
    assert "abcdefghjkmn" in ended.err


async def test_a_bad_line_is_named_after_the_good_ones_are_answered(tmp_path):
    ended = await frontdesk("chat", "--json", "--desk", small_desk(tmp_path), stdin='\ufeff{"text": "hi"}\n\nhi\n')
    assert (ended.code, len(ended.rows)) == (2, 1)
    assert ended.err.splitlines()[-1].startswith("stdin:3: This line is not JSON.")


async def test_a_line_that_is_json_but_no_object_is_told_what_to_be(tmp_path):
    ended = await frontdesk("route", "--json", "--desk", small_desk(tmp_path), stdin='["hi"]\n')
    assert (ended.code, "not a JSON object" in ended.err, "with the keys: text" in ended.err) == (2, True, True)


async def test_the_answer_to_a_message_that_a_killed_chat_left_comes_with_the_next_line(tmp_path):
    left = TerminalChannel(system_clock, print, print).inbound("a", text=QUESTION)
    async with open_database(desk := small_desk(tmp_path)) as database:
        await Store(database).inbox.accept([left])
    first, second = (await chat(desk, *[{"user": "a", "text": "hello"}] * 2)).rows
    assert ["06:45" in each["text"] for each in (*first["meanwhile"], *first["replies"])] == [True, False]
    assert "meanwhile" not in second


async def test_a_person_can_press_a_button_by_its_number(tmp_path):
    desk = small_desk(tmp_path)
    ended = await frontdesk("chat", "--desk", desk, stdin="Who painted the Night Watch?\n1\n/quit\nnever read\n")
    assert "[1] Talk to a person" in ended.out
    _, second = re.findall(r"ID: (\w+)", ended.out)
    assert (await frontdesk("trace", second, "--json", "--desk", desk)).rows[0]["input"] == "[Talk to a person]"


async def test_a_terminal_that_lacks_a_character_still_shows_the_reply(tmp_path):
    ended = await frontdesk("chat", "--desk", small_desk(tmp_path), stdin=QUESTION, env={"PYTHONIOENCODING": "ascii"})
    assert ("06:45" in ended.out, "Traceback" in ended.err) == (True, False)


async def test_jobs_are_run_and_listed(tmp_path):
    assert (await frontdesk("jobs", "run", "expire", "--desk", tmp_path)).code == 0
    listing = (await frontdesk("jobs", "--desk", tmp_path, env={"COLUMNS": "200"})).out
    assert re.search(r"summarize .* never", listing)
    assert re.search(r"expire .* Removed", listing)
    unknown = await frontdesk("jobs", "run", "summarise", "--desk", tmp_path)
    assert (unknown.code, "Did you mean `summarize`?" in unknown.err) == (2, True)
