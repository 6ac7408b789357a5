"""The kernel: schemas pp, hecate and audit, under row level security."""

from pathlib import Path

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    cursor = op.get_bind().connection.cursor()
    for part in (
        "foundations",
        "tables",
        "security",
        "search",
        "graph",
        "rights",
        "grants",
        "retention",
        "history",
    ):
        cursor.execute(Path(__file__).with_name(f"0001_{part}.sql").read_text(encoding="utf-8"))
