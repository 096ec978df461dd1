"""The `identity` section of `desk.yaml`."""

from typing import Self

from pydantic import PositiveFloat, PositiveInt, model_validator

from core.frozen import Frozen
from core.text.folding import plain


class IdentitySettings(Frozen):
    record: str = ""
    """The name of the tool argument, and of the dialogue value, that names a protected record."""
    proof: str = ""
    """The name of the value that proves a record."""
    verify: str = ""
    """The tool that takes a record and a proof, and returns whether they match."""
    owner: str = ""
    """The tool that takes a record, and returns the ID of its customer."""
    open_hours: PositiveFloat = 24
    user_tries: PositiveInt = 3
    record_tries: PositiveInt = 5
    lock_minutes: PositiveFloat = 60
    """How long a wrong try counts, and how long a lock lasts."""
    link_secret: str = "FRONTDESK_LINK_SECRET"
    """The name of the environment variable that holds the secret for signing links."""
    link_days: PositiveFloat = 30

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if bool(self.proof) != bool(self.verify):
            raise ValueError("`proof` and `verify` go together, so set both or neither")
        if bool(self.record) != bool(self.verify or self.owner):
            raise ValueError("set `record` together with a way to open one: `proof` and `verify`, or `owner`")
        return self

    @staticmethod
    def canonical(record: str) -> str:
        """Normalises the spellings that a back end might treat as one record. It is only for locks and evictions."""
        return "".join(filter(str.isalnum, plain(record).casefold())).lstrip("0") or "0"
