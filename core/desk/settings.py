"""The settings in `desk.yaml`. The sections for models, routing, knowledge, agents and staff are defined beside their
subjects.
"""

import math
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from core.base.encoder import EncoderSettings
from core.base.schema import Frozen, Several
from core.desk.agents import AgentSettings
from core.desk.integrations import Origin, PictureSettings, VoiceSettings, Webhook
from core.desk.knowledge import KnowledgeSettings
from core.desk.staff import StaffSettings
from core.desk.time_zone import TimeZone
from core.desk.tools.tool import McpServer
from core.llm.settings import ModelSettings
from core.routing.result import RoutingSettings
from core.text.cues import Cue, Words
from core.text.folding import plain
from core.text.language import LANGUAGES, Language, Localized


class AnswerSettings(Frozen):
    """The `answers` section of `desk.yaml`."""

    quotes_only: bool = False
    """Quote the documents even when there is a model to word them."""
    home: str = ""
    """The country that "domestic" means, and that a passage with no place is about. The default is the time zone's."""


class CustomerProof(Frozen):
    """One way for a user to prove which customer they are. The tools' arguments name the values to ask for."""

    verify: str
    """The tool that returns the ID of the customer whom the values identify, or nothing."""
    send: str = ""
    """The tool that sends a one-time code, which `verify` then takes along with the same arguments."""


class IdentitySettings(Frozen):
    record: str = ""
    """The name of the tool argument, and of the dialogue value, that names a protected record."""
    proof: str = ""
    """The name of the value that proves a record."""
    verify: str = ""
    """The tool that takes a record and a proof, and returns whether they match."""
    owner: str = ""
    """The tool that takes a record, and returns the ID of its customer."""
    customer_proofs: Several[CustomerProof] = ()
    """The alternative ways to prove to be a customer, which opens all of that customer's records."""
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
        if self.customer_proofs and self.record and not self.owner:
            raise ValueError("`customer_proofs` needs `owner`, to tell which records are a customer's")
        return self

    @staticmethod
    def canonical(record: str) -> str:
        """Normalises the spellings that a back end might treat as one record. It is only for locks and evictions."""
        return "".join(filter(str.isalnum, plain(record).casefold())).lstrip("0") or "0"


class MemorySettings(Frozen):
    long_term: bool = True
    """If false, nothing is remembered after a conversation ends."""
    keep_days: PositiveInt = 365


class GuardSettings(Frozen):
    """The `guard` section of `desk.yaml`."""

    banned_words: Several[str] = ()
    allowed_phrases: Several[str] = ()
    """Harmless phrases that happen to hold a banned word."""
    soften_claims: bool = True


class AutonomySettings(Frozen):
    """The `autonomy` section of `desk.yaml`."""

    approval_above: NonNegativeFloat | None = None
    """A change that moves more money than this needs staff's approval as well as the customer's yes."""
    confirm_minutes: PositiveFloat = 10
    tap_to_confirm: Literal["always", "money"] = "always"
    """For which changes a yes needs a tap as well, when only a model or a classifier heard it."""


def _days(written: object) -> float:
    """Parses a number of days. The minimum is one, because a platform may deliver a message again for that long."""
    if written in ("forever", math.inf):
        return math.inf
    if not (str(written).isdecimal() and int(str(written)) >= 1):
        raise ValueError("this should be a whole number of days from 1 up, or `forever`")
    return min(int(str(written)), 36_500)


Days = Annotated[float, BeforeValidator(_days)]


class Retention(Frozen):
    message_days: Days = 365
    trace_days: Days | None = None
    """A trace quotes its message, so it is never kept longer."""
    ticket_days: Days | None = None
    """Days are counted from when the ticket was closed. The default is `message_days`."""
    file_days: Days = 30
    replay_days: Days = 30
    audit_days: Days = Field(default=730, ge=30)
    """The minimum is 30 days, because the audit log also stops a staff command or a digest from being repeated."""

    @property
    def days_of_traces(self) -> float:
        return min(self.trace_days or math.inf, self.message_days)

    @property
    def days_of_tickets(self) -> float:
        return self.ticket_days or self.message_days

    @property
    def days_of_files(self) -> float:
        return min(self.file_days, self.days_of_tickets)

    @property
    def days_of_recordings(self) -> float:
        return min(self.replay_days, self.days_of_traces)


class Limits(Frozen):
    message_characters: PositiveInt = 4000
    messages_per_minute: PositiveInt = 30
    queue: PositiveInt = 10_000
    """How many messages may wait unanswered before more are left with their platform."""
    turn_seconds: PositiveFloat = 20
    slow_notice_seconds: PositiveFloat = 5
    wait_for_more_seconds: NonNegativeFloat = 0
    idle_minutes: PositiveFloat = 30
    """A conversation ends after this many minutes of silence. It is then summarised, and its context is dropped."""


class Settings(Frozen):
    name: Localized = {"en": "Frontdesk"}
    languages: Several[Language] = Field(default=LANGUAGES, min_length=1)
    """The languages that the desk replies in. The first is used when a customer's language is unknown."""
    timezone: TimeZone = Field(default_factory=lambda: ZoneInfo("UTC"))
    web_chat: bool = False
    web_origins: Several[Origin] = ()
    """The sites that may show the web chat."""
    pictures: PictureSettings = PictureSettings()
    voice: VoiceSettings | None = None
    webhooks: dict[str, Webhook] = {}
    synonyms: dict[str, Several[str]] = {}
    cues: dict[Cue, Words] = {}
    limits: Limits = Limits()
    encoder: EncoderSettings = EncoderSettings()
    routing: RoutingSettings = RoutingSettings()
    knowledge: KnowledgeSettings = KnowledgeSettings()
    answers: AnswerSettings = AnswerSettings()
    agents: AgentSettings = AgentSettings()
    memory: MemorySettings = MemorySettings()
    models: ModelSettings = ModelSettings()
    autonomy: AutonomySettings = AutonomySettings()
    guard: GuardSettings = GuardSettings()
    identity: IdentitySettings = IdentitySettings()
    staff: StaffSettings = StaffSettings()
    retention: Retention = Retention()
    mcp_servers: dict[str, McpServer] = {}
    services: dict[str, Path] = {}
    """Small back ends that start with the desk. Each key is the variable that gets the address of that Python file."""
