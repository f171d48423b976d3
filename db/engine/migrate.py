"""Bringing a database up to this release, by each `db/migrations/versions/NNNN_name.py`."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from db.refusals import Foreign, Newer

_FOLDER = Path(__file__).parents[1] / "migrations"


def revisions() -> list[str]:
    """Read from the file names, so that an ordinary start need not load Alembic."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Refuses one from a newer release, or from another program."""
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        if tables and connection.dialect.name == "sqlite":
            raise Foreign("storage.foreign")
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in revisions():
        raise Newer("storage.newer", found=found, known=revisions()[-1])
    return found


def upgrade(connection: Connection, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        # Processes that start together take turns, and the later ones find nothing to do.
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('trollbridge'))"))
    config = Config()
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, to)
