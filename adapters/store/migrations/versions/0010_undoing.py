"""Who dealt with an alert, what a label changed, and an index for the audit log's filter by act."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("alerts", sa.Column("dealt_with_by", sa.Text()))
    op.add_column("unsure_routings", sa.Column("settled_at", sa.DateTime(timezone=True)))
    op.add_column("unsure_routings", sa.Column("label", sa.Text()))
    op.create_index("audit_action", "audit", ["action", "id"])
