import gc
import os
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from adapters.network import configure_network

gc.set_threshold(50_000)  # as the command does
configure_network({})  # Loopback servers are reached directly, whatever proxy the machine has.
settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")

# Only a desk that names the reranker gets it, so no test depends on whether a download has finished.
_NO_RERANKER = {"FRONTDESK_RERANK_MODEL": "none"}
os.environ.update(_NO_RERANKER)

_SUPPORT = Path(__file__).parent / "support"
_STARTS_A_SERVER = re.compile(r"async_playwright|create_subprocess|\bAppRunner\b|\bTestServer\b|open_engine|\binitdb\b")


@cache
def _needs_a_server(file):
    """Whether the file, or a harness that it imports, starts a browser, a server or a process of its own."""
    source = file.read_text(encoding="utf-8")
    harnesses = re.findall(r"^from tests\.support\.(\w+) import", source, re.MULTILINE)
    return bool(_STARTS_A_SERVER.search(source)) or any(_needs_a_server(_SUPPORT / f"{name}.py") for name in harnesses)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run only the tests that need no browser or server")


def pytest_ignore_collect(collection_path, config):
    if not (config.getoption("--quick") and collection_path.match("test_*.py")):
        return None
    fixtures = collection_path.with_name("conftest.py")
    return _needs_a_server(collection_path) or (fixtures.exists() and _needs_a_server(fixtures)) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [item for item in items if "postgres" not in (*item.fixturenames, *re.findall(r"\w+", item.name))]


@pytest.fixture(autouse=True)
def no_real_service(monkeypatch):
    """No test can reach a real platform or model through the tokens of whoever runs it."""
    for name in os.environ.keys() - _NO_RERANKER.keys():
        if name.startswith(("TELEGRAM_", "SLACK_", "FRONTDESK_", "OTEL_")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def on_each_database(request, monkeypatch, no_real_service):
    """Runs a test twice: on the desk's own file, and on a new PostgreSQL database."""
    if request.param == "postgres":
        monkeypatch.setenv("FRONTDESK_DATABASE_URL", request.getfixturevalue("postgres").new_database())
