import os

import pytest

from core.desk.tools.errors import OutcomeUnclear, ToolFailed
from tests.support.demo import write
from tests.support.tools import dedented, opened

SOURCE = '''
import os, time
from dataclasses import dataclass
from datetime import date, timedelta

from _rules import WEEKS

@dataclass
class Loan:
    due: date
    process: int
    key: str

async def lend(start: date, idempotency_key: str, weeks: int = WEEKS) -> Loan:
    """Lends a book.
    ---
    risk: change
    """
    return Loan(start + timedelta(weeks=weeks), os.getpid(), idempotency_key)

def misbehave(how: str) -> str:
    """Goes wrong.
    ---
    risk: change
    seconds: 1
    """
    if how == "hang":
        time.sleep(60)
    if how == "die":
        os._exit(3)
    raise KeyError(os.environ["TOKEN"])
'''
BROKEN = '''
import no_such_library

def broken() -> str:
    """Can't be loaded.
    ---
    risk: change
    """
'''
FILES = {"tools/a.py": SOURCE, "tools/b.py": BROKEN, "tools/_rules.py": "WEEKS = 2", ".env": "TOKEN=sesame-sesame"}


async def test_a_function_gets_its_types_and_its_key_in_a_warm_process_of_its_own(tmp_path):
    async with opened(write(tmp_path, dedented(FILES))) as harness:
        (tmp_path / "tools" / "a.py").write_text("edited since this version of the desk was read")
        loans = [(await harness.run("lend", key=key, start="2030-01-01")).value for key in "abcd"]
    assert [(loan["due"], loan["key"]) for loan in loans] == [("2030-01-15", key) for key in "abcd"]
    processes = {loan["process"] for loan in loans}
    assert len(processes) <= 2
    assert os.getpid() not in processes


async def test_a_function_that_goes_wrong_is_reported_without_its_secrets_and_harms_no_other(tmp_path):
    async with opened(write(tmp_path, dedented(FILES))) as harness:
        with pytest.raises(ToolFailed, match=r"could not be started: ModuleNotFoundError at b.py:1"):
            await harness.run("broken")
        for how, said in (("raise", r"KeyError at a.py:30: '\$TOKEN'"), ("hang", "after 1 s"), ("die", "code 3")):
            with pytest.raises(OutcomeUnclear, match=said):
                await harness.run("misbehave", how=how)
        assert (await harness.run("lend", start="2030-01-01", weeks=1)).value["due"] == "2030-01-08"
