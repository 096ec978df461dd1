import subprocess
import sys

_NOISY = """
import logging, warnings
from bots.logs import log_to_stderr
log_to_stderr()
logging.getLogger("core.turn").info("Order %s: call %s", "202600000101", "13812345678")
logging.getLogger("some.library").info("GET /bot123:secret")
warnings.warn("card " + " ".join(["4111", "1111", "1111", "1111"]))
try:
    raise ValueError("no such user: " + "@".join(["ann", "example.com"]))
except ValueError:
    logging.getLogger("some.library").exception("ID A123456789 failed")
"""


def test_messages_warnings_and_tracebacks_are_masked_whoever_logs_them():
    log = subprocess.run([sys.executable, "-c", _NOISY], capture_output=True, text=True, check=True).stderr
    for line in ("INFO Order 202600000101: call [PHONE]", "card [CARD]", "ERROR ID [ID] failed", "user: [EMAIL]"):
        assert line in log
    assert "secret" not in log
