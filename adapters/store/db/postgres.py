"""Opens a PostgreSQL database, which any number of processes can share."""

from procrastinate import SyncPsycopgConnector
from procrastinate.jobs import Job
from procrastinate.manager import JobManager
from procrastinate.schema import SchemaManager
from psycopg import Connection as DriverConnection
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from adapters.store.db.database import Database
from adapters.store.db.schema import is_current, migrate
from core.base.errors import ConfigError
from core.base.messages import Inbound

DRAIN = "drain"
"""The name of the job that answers one conversation's waiting messages. Its queue is named after the channel."""

UNRESPONSIVE_SECONDS = 6
"""How long a process may be unresponsive before the others take over its work."""

_WRITE_LOCK = "SELECT pg_advisory_xact_lock(hashtext('frontdesk writes'))"
_MALFORMED = "its address is malformed (in a password, write @ as %40)"
_LOCAL_CHANNELS = ("terminal",)  # The `chat` command runs the turns for its own messages.


def open_postgres(url: str) -> Database:
    """Opens the database and migrates it if needed. If several processes start at once, one migrates while the rest
    wait.
    """
    try:
        reading, writing = _engine(url, isolation_level="AUTOCOMMIT"), _engine(url)
        event.listen(writing, "begin", _take_write_lock)
        with writing.begin() as connection:
            if not is_current(connection):
                # Importing Alembic is slow, and the transaction is idle meanwhile.
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                migrate(connection)
            if not inspect(connection).has_table("procrastinate_jobs"):
                connection.connection.cursor().execute(SchemaManager.get_schema())
    except (ArgumentError, ValueError, DBAPIError) as error:
        why = str(error.orig).partition("\n")[0] if isinstance(error, DBAPIError) else _MALFORMED
        fix = "Check FRONTDESK_DATABASE_URL, as in postgresql://user:password@host/database, and that the server is up."
        raise ConfigError(f"The database can't be opened: {why}", fix=fix) from None
    return Database(reading=reading, writing=writing, queue_turn=_defer_drain)


def conninfo(url: str) -> str:
    """Converts the URL to a connection string for psycopg.

    Given the URL itself, psycopg misreads a `/` or `%` in the password and logs the result.
    """
    address = _address(url)
    _, options = address.get_dialect()().create_connect_args(address)
    return make_conninfo(**options)


def _address(url: str) -> URL:
    address = make_url(url).set(drivername="postgresql+psycopg")
    if "@" in f"{address.host}{address.database}":
        raise ValueError("part of the password would be taken for a name, and shown in errors")
    return address


def _engine(url: str, **options: str) -> Engine:
    engine = create_engine(
        _address(url),
        connect_args={"connect_timeout": 5},
        hide_parameters=True,  # This keeps customers' messages out of the log.
        **options,
    )
    event.listen(engine, "connect", _set_up_session)
    return engine


def _set_up_session(connection: DriverConnection, _: object) -> None:
    """Configures a new connection with SET. Start-up options would replace any options given in the URL."""
    # Without the timeout, a process that is paused during a transaction would block every writer.
    connection.execute(f"SET timezone = 'UTC'; SET idle_in_transaction_session_timeout = '{UNRESPONSIVE_SECONDS}s'")
    connection.commit()


def _take_write_lock(connection: Connection) -> None:
    """Allows one writer at a time, as SQLite does. What a write reads stays true until it commits, and IDs rise in
    order.
    """
    connection.exec_driver_sql(_WRITE_LOCK)


def drain_job(channel: str, conversation: str) -> Job:
    arguments = {"conversation": conversation}
    return Job(queue=channel, lock=conversation, queueing_lock=None, task_name=DRAIN, task_kwargs=dict(arguments))


def _defer_drain(connection: Connection, message: Inbound) -> None:
    if message.address.channel not in _LOCAL_CHANNELS:
        job = drain_job(message.address.channel, message.conversation)
        JobManager(SyncPsycopgConnector()).defer_job(job, connection=connection.connection.driver_connection)
