"""The settings in `desk.yaml`."""

from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from core.agents.agent import AgentSettings
from core.answers.knowledge import KnowledgeSettings
from core.answers.settings import AnswerSettings
from core.desk.retention import Retention
from core.dialogue.cues import Cue, Words
from core.encoding import EncoderSettings
from core.files.shapes import Several
from core.frozen import Frozen
from core.identity.settings import IdentitySettings
from core.memory.settings import MemorySettings
from core.models.settings import ModelSettings
from core.replies.settings import GuardSettings
from core.routing.routing import RoutingSettings
from core.staff.settings import StaffSettings
from core.text.language import LANGUAGES, Language
from core.text.localized import Localized
from core.tools.settings import AutonomySettings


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
    timezone: ZoneInfo = Field(default_factory=lambda: ZoneInfo("UTC"))
    web_chat: bool = False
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
    services: dict[str, Path] = {}
    """Small back ends that start with the desk. Each key is the variable that gets the address of that Python file."""
