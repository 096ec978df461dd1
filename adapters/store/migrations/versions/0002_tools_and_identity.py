"""Tools' cache and ledger, and proofs and links."""

from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _time(name: str) -> sa.Column[datetime]:
    return sa.Column(name, sa.DateTime(timezone=True), nullable=False)


def upgrade() -> None:
    op.create_table(
        "cached_results",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        sa.Column("generation", sa.Integer(), nullable=False),
        _time("keep_until"),
        sa.Column("entry", sa.Text(), nullable=False),
    )
    op.create_table(
        "evictions",
        sa.Column("topic", sa.String(), primary_key=True),
        sa.Column("count", sa.Integer(), nullable=False),
    )
    op.create_table(
        "changes",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        _time("begun_at"),
        sa.Column("change", sa.Text(), nullable=False),
    )
    op.create_table(
        "proofs",
        sa.Column("user_id", sa.Text(), primary_key=True),
        sa.Column("record", sa.Text(), primary_key=True),
        _time("until"),
    )
    op.create_table(
        "wrong_tries",
        sa.Column("subject", sa.String(), primary_key=True),
        sa.Column("attempt", sa.String(), primary_key=True),
        _time("at"),
        _time("until"),
    )
    op.create_table(
        "links",
        sa.Column("user_id", sa.Text(), primary_key=True),
        sa.Column("customer", sa.String(), nullable=False),
        _time("until"),
    )
    op.create_table(
        "used_tokens",
        sa.Column("token", sa.String(), primary_key=True),
        sa.Column("holder", sa.String(), nullable=False),
        _time("until"),
    )
