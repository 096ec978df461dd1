"""The state of a running turn, and the services that it uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from opentelemetry.sdk.trace import TracerProvider

from core.alerts import Alert
from core.clock import Clock
from core.desk.desk import Desk
from core.desk.rollout import Mode
from core.dialogue.state import Conversation
from core.memory.meanings import Meanings
from core.memory.mind import Mind
from core.messages import Inbound
from core.models.asking import Asker
from core.models.model import Models
from core.records import Records
from core.replies.draft import Draft
from core.staff.case import Case
from core.text.language import Language
from core.tools.office import BackOffice
from core.tracing.recorder import Recorder
from core.tracing.trace import Outcome


@dataclass(frozen=True)
class Services:
    """The outside services that a turn uses."""

    clock: Clock
    models: Models
    records: Records
    tracing: TracerProvider
    office: BackOffice
    staff_chats: Mapping[str, str] = field(default_factory=dict)
    """The ID of each connected platform's staff chat. It is empty for a platform that has none."""
    mode: Mode = "auto"
    meanings: Meanings = field(default_factory=Meanings)


@dataclass
class Turn:
    """A turn under way: all that its steps may read, and the conversation that they may change."""

    message: Inbound
    conversation: Conversation
    language: Language
    desk: Desk
    services: Services
    recorder: Recorder
    asker: Asker
    intent: str | None = None
    """The intent that the turn is reported under, which is the first one that it handled."""
    erase_user: bool = False
    """Whether the commit also erases all that is stored of the user."""
    alerts: list[Alert] = field(default_factory=list)
    case: Case = field(default_factory=Case)
    mind: Mind = field(default_factory=Mind)

    def say(self, outcome: Outcome, key: str, /, **values: object) -> Draft:
        """Returns a draft with the desk's wording for `key`."""
        return Draft(outcome=outcome, text=self.desk.wording.say(key, self.language, **values))

    def label(self, key: str, /, **values: object) -> str:
        return self.desk.wording.label(key, self.language, **values)

    def alert(self, kind: str, subject: str, text: str) -> None:
        self.alerts.append(Alert(kind=kind, subject=subject, text=text, trace_id=self.recorder.trace_id))
