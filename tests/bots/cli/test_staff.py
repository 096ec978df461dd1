import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from typer.testing import CliRunner

from adapters.store.connection import open_database
from adapters.store.repositories.accounts import AccountStore
from adapters.store.repositories.audit import AuditLog
from bots.cli.staff import staff
from core.base.clock import system_clock
from core.base.errors import ConfigError
from ops.console.auth import Auth


@pytest.fixture
def run(tmp_path):
    def invoke(*words, typed=None):
        return CliRunner().invoke(staff, [*words, "--desk", str(tmp_path)], input=typed, catch_exceptions=False)

    return invoke


@pytest.fixture
def ask(tmp_path):
    async def asking(question):
        async with open_database(tmp_path) as database:
            return await question(Auth(AccountStore(database), system_clock), AuditLog(database))

    return lambda question: asyncio.run(asking(question))


def test_an_account_from_its_first_link_to_its_removal(run, ask, tmp_path):
    link = urlsplit(run("add", "小美", "--url", "https://help.example/", "--role", "agent").stdout.strip())
    assert link[:3] == ("https", "help.example", "/console/sign-in")
    assert ask(lambda gate, _: gate.use_link(parse_qs(link.query)["link"][0], "invitation")) == "小美"
    assert "agent" in run("list").stdout

    run("password", "小美", typed="seven green teapots\r\n")
    assert ask(lambda gate, _: gate.check_password("小美", "seven green teapots", ""))

    first, second = run("token", "小美"), run("token", "小美").stdout.strip()
    run("role", "小美", "lead")
    token_id = first.stderr.split()[-1]
    assert token_id in run("list").stdout
    run("revoke", token_id)
    assert ask(lambda gate, _: gate.holder("token", first.stdout.strip())) is None
    assert ask(lambda gate, _: gate.holder("token", second)).role == "lead"
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir())
    assert second.encode() not in stored
    assert b"teapots" not in stored

    run("remove", "小美")
    assert ask(lambda gate, _: gate.holder("token", second)) is None
    assert "No accounts" in run("list").stdout
    assert [row.action for row in ask(lambda _, log: log.latest(2))] == ["remove_account", "revoke_token"]


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (("add", "MEI"), "already"),
        (("add", "two words"), "can't be a name"),
        (("link", "may"), "No account"),
        (("password", "mei"), "10 to 200"),
        (("revoke", ""), "No token"),
    ],
)
def test_a_mistake_is_named(run, words, problem):
    run("add", "mei")
    with pytest.raises(ConfigError, match=problem):
        run(*words, typed="short\n")
