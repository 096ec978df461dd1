"""A role for each account. Existing accounts could do everything, so they become admins."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("role", sa.String(), nullable=False, server_default="admin"))
