"""What several staff need to share tickets: who holds one, who has read it, events by key, and saved replies."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tickets", sa.Column("claimed_by_id", sa.Text()))
    op.create_index("tickets_active", "tickets", ["active_at", "id"])
    op.add_column("ticket_lines", sa.Column("event", sa.JSON()))
    op.create_table(
        "ticket_reads",
        sa.Column("ticket_id", sa.Text(), sa.ForeignKey("tickets.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("account", sa.String(), sa.ForeignKey("accounts.name", ondelete="CASCADE"), primary_key=True),
        sa.Column("line", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
    )
    op.create_table(
        "saved_replies",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
    )
