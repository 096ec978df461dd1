"""The `Store` class, which holds the repositories that the engine uses."""

from adapters.store.alerts import AlertStore
from adapters.store.audit import AuditLog
from adapters.store.conversations import ConversationStore
from adapters.store.database import Database
from adapters.store.files import FileStore
from adapters.store.gap_feeds import GapFeeds
from adapters.store.gap_routings import UnsureRoutingStore
from adapters.store.gaps import GapStore
from adapters.store.inbox import InboxStore
from adapters.store.job_runs import JobRunStore
from adapters.store.ledger import StoredLedger
from adapters.store.memories import MemoryStore
from adapters.store.outbox import OutboxStore
from adapters.store.ratings import RatingStore
from adapters.store.recordings import RecordingStore
from adapters.store.register import StoredRegister
from adapters.store.result_cache import ResultCache
from adapters.store.spending import SpendingStore
from adapters.store.tickets import TicketStore
from adapters.store.turns import TurnStore
from adapters.store.versions import VersionStore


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
        self.ratings = RatingStore(database)
        self.files = FileStore(database)
        self.audit = AuditLog(database)
        self.conversations = ConversationStore(
            database, self.inbox, self.outbox, self.turns, self.alerts, self.tickets, self.ratings
        )
        self.memories = MemoryStore(database)
        self.spending = SpendingStore(database, self.alerts)
        self.job_runs = JobRunStore(database)
        self.results = ResultCache(database)
        self.ledger = StoredLedger(database)
        self.register = StoredRegister(database)
        self.recordings = RecordingStore(database)
        self.versions = VersionStore(database, self.audit)
        self.gaps = GapStore(database)
        self.gap_feeds = GapFeeds(database)
        self.unsure_routings = UnsureRoutingStore(database)
