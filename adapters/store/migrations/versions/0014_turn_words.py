"""A full-text index of turns, filled from those that are stored."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op
from pydantic import ValidationError

from adapters.store.db.word_index import row_for
from core.tracing.trace import Trace

revision = "0014"
down_revision = "0013"

_ON_SQLITE = (
    "CREATE VIRTUAL TABLE turn_words_index USING fts5("
    "terms, content=turn_words, content_rowid=id, tokenize=ascii, detail=none, columnsize=0)",
    "INSERT INTO turn_words_index (turn_words_index) VALUES ('rebuild')",
    "CREATE TRIGGER turn_words_added AFTER INSERT ON turn_words BEGIN "
    "INSERT INTO turn_words_index (rowid, terms) VALUES (new.id, new.terms); END",
    "CREATE TRIGGER turn_words_deleted AFTER DELETE ON turn_words BEGIN "
    "INSERT INTO turn_words_index (turn_words_index, rowid, terms) VALUES ('delete', old.id, old.terms); END",
)
_ON_POSTGRESQL = ("CREATE INDEX turn_words_index ON turn_words USING gin (string_to_array(terms, ' '))",)


def upgrade() -> None:
    op.create_table(
        "turn_words",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
        sa.Column(
            "trace_id", sa.Text(), sa.ForeignKey("turns.trace_id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("terms", sa.Text(), nullable=False),
    )
    _index_stored_turns(op.get_bind())
    for statement in _ON_SQLITE if op.get_bind().dialect.name == "sqlite" else _ON_POSTGRESQL:
        op.execute(statement)


def _index_stored_turns(connection: sa.Connection) -> None:
    batch = sa.text("SELECT trace_id, trace FROM turns WHERE trace_id > :last ORDER BY trace_id LIMIT 1000")
    insert = sa.text("INSERT INTO turn_words VALUES (:id, :trace_id, :terms) ON CONFLICT DO NOTHING")
    last = ""
    while turns := connection.execute(batch, {"last": last}).all():
        rows, last = [], turns[-1].trace_id
        for turn in turns:
            with suppress(ValidationError):  # One damaged trace must not stop an upgrade.
                rows.append(row_for(Trace.model_validate_json(turn.trace)) | {"trace_id": turn.trace_id})
        if rows:
            connection.execute(insert, rows)
