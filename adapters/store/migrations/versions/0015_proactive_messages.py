"""Tokens that may write, and the recipients of proactive messages. Existing tokens still only read."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("passes", sa.Column("may_write", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "proactive_messages",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("channel", sa.String(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=False, index=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        sa.Column("request", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
