"""Desk versions, the roll-out, and recordings for replay."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "versions",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("stored_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("usable", sa.Boolean(), nullable=False),
        sa.Column("files", sa.Text(), nullable=False),
    )
    op.create_table(
        "version_files",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "rollout", sa.Column("id", sa.String(), primary_key=True), sa.Column("state", sa.Text(), nullable=False)
    )
    op.create_table(
        "recordings",
        sa.Column("trace_id", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.add_column("turns", sa.Column("desk_version", sa.String(), nullable=False, server_default=""))
    op.create_index("turns_desk_version", "turns", ["desk_version", "at", "user_id", "outcome", "ms"])
