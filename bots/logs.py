"""The log: on stderr, with customers' personal data masked."""

import logging

from core.text.masking import mask

_OWN_PACKAGES = ("adapters", "bots", "core", "knowledge", "ops")


class MaskingFormatter(logging.Formatter):
    """Masks the finished text, since a number may come from the message, an argument or a traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {mask(super().format(record))}"


def log_to_stderr() -> None:
    """Libraries log only warnings: below that, some print URLs with tokens in them."""
    handler = logging.StreamHandler()
    handler.setFormatter(MaskingFormatter())
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
