"""Words a ticket's reason, events and refusals in the language of the person who reads the console."""

from dataclasses import dataclass

from core.handoff.staff_posts import StaffFormatter
from core.state.tickets import Ticket
from core.text.language import Language


@dataclass(frozen=True)
class ReadersVoice(StaffFormatter):
    reader: Language

    @property
    def language(self) -> Language:
        return self.reader

    def titled(self, ticket: Ticket) -> dict[str, object]:
        return dict(ticket) | {"title": self.reason(ticket)}
