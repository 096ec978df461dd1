"""The `Store` class, which holds the repositories that the engine uses."""

from adapters.store.db.database import Database
from adapters.store.repositories.alerts import AlertStore
from adapters.store.repositories.audit import AuditLog
from adapters.store.repositories.conversations import ConversationStore
from adapters.store.repositories.files import FileStore
from adapters.store.repositories.gaps import GapFeeds, GapStore, UnsureRoutingStore
from adapters.store.repositories.identities import StoredIdentities
from adapters.store.repositories.inbox import InboxStore
from adapters.store.repositories.job_runs import JobRunStore
from adapters.store.repositories.ledger import StoredLedger
from adapters.store.repositories.memories import MemoryStore
from adapters.store.repositories.outbox import OutboxStore
from adapters.store.repositories.proactive import ProactiveStore
from adapters.store.repositories.ratings import RatingStore
from adapters.store.repositories.recordings import RecordingStore
from adapters.store.repositories.requests import RequestStore
from adapters.store.repositories.result_cache import ResultCache
from adapters.store.repositories.saved_replies import SavedReplyStore
from adapters.store.repositories.section_choices import SectionChoiceStore
from adapters.store.repositories.spending import SpendingStore
from adapters.store.repositories.tickets import TicketStore
from adapters.store.repositories.turns import TurnStore
from adapters.store.repositories.versions import VersionStore


class Store:
    """The repositories of one database. A repository method that takes a connection is one step of a larger
    transaction.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self.inbox = InboxStore(database)
        self.outbox = OutboxStore(database)
        self.turns = TurnStore(database)
        self.alerts = AlertStore(database)
        self.tickets = TicketStore(database, self.inbox, self.outbox)
        self.requests = RequestStore(database, self.inbox)
        self.saved_replies = SavedReplyStore(database)
        self.ratings = RatingStore(database)
        self.files = FileStore(database)
        self.audit = AuditLog(database)
        self.conversations = ConversationStore(
            database,
            self.inbox,
            self.outbox,
            self.turns,
            self.alerts,
            self.tickets,
            self.ratings,
            self.requests,
            self.audit,
        )
        self.proactive = ProactiveStore(database, self.inbox, self.audit)
        self.memories = MemoryStore(database)
        self.spending = SpendingStore(database, self.alerts)
        self.job_runs = JobRunStore(database)
        self.results = ResultCache(database)
        self.ledger = StoredLedger(database)
        self.identities = StoredIdentities(database)
        self.recordings = RecordingStore(database)
        self.versions = VersionStore(database, self.audit)
        self.gaps = GapStore(database)
        self.gap_feeds = GapFeeds(database)
        self.section_choices = SectionChoiceStore(database)
        self.unsure_routings = UnsureRoutingStore(database)
