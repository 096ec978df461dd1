"""The events that each webhook wants."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("event", sa.String(), primary_key=True),
        sa.Column("webhook", sa.Text(), primary_key=True),
    )
