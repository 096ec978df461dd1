from core.frozen import Frozen


class AnswerSettings(Frozen):
    """The `answers` section of `desk.yaml`."""

    quotes_only: bool = False
    """Quote the documents even when there is a model to word them."""
