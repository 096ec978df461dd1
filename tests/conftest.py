import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_service(monkeypatch):
    """No test can reach a real platform or model through the tokens of whoever runs it."""
    for name in os.environ:
        if name.startswith(("TELEGRAM_", "SLACK_", "FRONTDESK_", "OTEL_")):
            monkeypatch.delenv(name)
