import json
import os
import subprocess
import sys

_NOISY = """
import logging, warnings
from bots.logs import log_to_stderr
log_to_stderr()
logging.getLogger("core.turn.pipeline").info("Order %s: call %s", "202600000101", "13812345678")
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


_IN_A_TURN = """
from bots.logs import current_turn
logging.getLogger("stamina").warning("stamina.retry_scheduled")
logging.getLogger("adapters.store").warning("turn_failed, seen once. ID: bbbbbbbbbbbb")
current_turn.set("aaaaaaaaaaaa")
logging.getLogger("core.turn.pipeline").info("two\\nlines", extra={"facts": {"ms": 3}})
"""


def _logged(**variables):
    command = [sys.executable, "-c", _NOISY + _IN_A_TURN]
    return subprocess.run(command, capture_output=True, text=True, check=True, env=os.environ | variables).stderr


def test_json_lines_are_masked_and_carry_the_trace_id():
    order, warning, failure, alert, in_turn = map(json.loads, _logged(FRONTDESK_LOG_FORMAT="json").splitlines())
    assert (order["level"], order["message"]) == ("info", "Order 202600000101: call [PHONE]")
    assert "[CARD]" in warning["message"]
    assert "trace_id" not in warning
    assert failure["exception"].endswith("user: [EMAIL]")
    assert alert["trace_id"] == "bbbbbbbbbbbb"
    assert (in_turn["trace_id"], in_turn["message"], in_turn["ms"]) == ("aaaaaaaaaaaa", "two\nlines", 3)


def test_the_level_can_be_raised_and_a_wrong_format_is_only_warned_of():
    log = _logged(FRONTDESK_LOG_FORMAT="xml", FRONTDESK_LOG_LEVEL="Warning")
    assert "FRONTDESK_LOG_FORMAT is ignored" in log
    assert "INFO" not in log
