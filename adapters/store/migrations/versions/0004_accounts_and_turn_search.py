"""Staff's accounts, and what it takes to search and count turns."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("password", sa.String()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "passes",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column(
            "account", sa.String(), sa.ForeignKey("accounts.name", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "sign_in_tries",
        sa.Column("subject", sa.String(), primary_key=True),
        sa.Column("attempt", sa.String(), primary_key=True),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("turns_user", "turns", ["user_id", "at"])
    op.create_index("turns_intent", "turns", ["intent", "at", "outcome"])
    op.create_index("turns_outcome", "turns", ["outcome", "at", "intent"])
    op.add_column("turns", sa.Column("language", sa.String(), nullable=False, server_default=""))
    op.add_column("turns", sa.Column("kind", sa.String(), nullable=False, server_default="request"))
    op.add_column("turns", sa.Column("tier", sa.String()))
    figures = ["conversation", "user_id", "intent", "outcome", "ms", "language", "kind", "tier"]
    op.create_index("turns_figures", "turns", ["at", "version", "trace_id", *figures])
