"""Tickets, approvals, ratings, files and the audit log."""

from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _time(name: str, *, nullable: bool = False) -> sa.Column[datetime]:
    return sa.Column(name, sa.DateTime(timezone=True), nullable=nullable)


def _text(name: str, *, nullable: bool = False, index: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=nullable, index=index)


def _word(name: str, *, nullable: bool = False, index: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.String(), nullable=nullable, index=index)


def _serial() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tickets",
        sa.Column("id", sa.Text(), primary_key=True),
        _text("conversation"),
        _text("user_id", index=True),
        _text("user_name"),
        sa.Column("address", sa.JSON(), nullable=False),
        _word("language"),
        _text("reason"),
        _word("priority"),
        _text("team", nullable=True),
        _text("summary"),
        sa.Column("records", sa.JSON(), nullable=False),
        _word("trace_id"),
        _word("status", index=True),
        _time("opened_at"),
        _time("active_at"),
        _text("claimed_by", nullable=True),
        _time("first_reply_at", nullable=True),
        sa.Column("reminders", sa.Integer(), nullable=False),
        _time("closed_at", nullable=True),
        _text("closed_by", nullable=True),
        _word("staff_channel", nullable=True),
        _text("staff_chat", nullable=True),
        _text("staff_thread", nullable=True),
    )
    op.create_index("tickets_staff_thread", "tickets", ["staff_channel", "staff_chat", "staff_thread"])
    op.create_table(
        "ticket_lines",
        _serial(),
        _text("ticket_id", index=True),
        _text("user_id", index=True),
        _time("at"),
        _word("kind"),
        _text("text"),
        _text("author"),
        sa.Column("attachments", sa.JSON(), nullable=False),
        _word("trace_id", nullable=True),
    )
    op.create_table(
        "approvals",
        sa.Column("id", sa.Text(), primary_key=True),
        _text("ticket_id", index=True),
        _text("user_id", index=True),
        _word("tool"),
        sa.Column("arguments", sa.JSON(), nullable=False),
        _text("description"),
        _word("trace_id"),
        _time("asked_at"),
        _word("status"),
        _text("decided_by", nullable=True),
        _time("decided_at", nullable=True),
    )
    op.create_table(
        "ratings",
        sa.Column("subject", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), primary_key=True),
        _word("kind"),
        sa.Column("score", sa.Integer(), nullable=False),
        _time("at"),
    )
    op.create_table(
        "files",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), primary_key=True),
        _text("name"),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        _time("at"),
    )
    op.create_table(
        "audit",
        _serial(),
        sa.Column("key", sa.Text(), index=True, unique=True),
        _time("at"),
        _text("actor"),
        _text("actor_name"),
        _word("action"),
        _text("subject", index=True),
        _text("detail"),
    )
    op.add_column("alerts", _time("posted_at", nullable=True))
