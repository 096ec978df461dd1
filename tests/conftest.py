import gc
import os

import pytest
from hypothesis import settings

gc.set_threshold(50_000)  # as the command does
settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_service(monkeypatch):
    """No test can reach a real platform or model through the tokens of whoever runs it."""
    for name in os.environ:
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
