"""Whose request an approval is, the chats that joined it, and the last reply that was sent before each message."""

import sqlalchemy as sa
from alembic import op

from adapters.store.db.columns import AnyText

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("follows", sa.BigInteger(), nullable=True))
    op.add_column("approvals", sa.Column("subject", AnyText(), nullable=False, server_default=""))
    op.create_index("ix_approvals_subject", "approvals", ["subject"])
    op.create_table(
        "joined_chats",
        sa.Column("approval_id", AnyText(), primary_key=True),
        sa.Column("conversation", AnyText(), primary_key=True),
        sa.Column("user_id", AnyText(), nullable=False),
        sa.Column("address", AnyText(), nullable=False),
    )
