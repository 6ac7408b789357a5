"""Brings the database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import func, select, text
from sqlalchemy.exc import DBAPIError

from pergamum.db.connection import APPLICATION_ROLE, CANONICAL_ROLE, PURGE_ROLE, connect
from pergamum.domain.errors import Unavailable
from pergamum.settings import Settings


def migrate(settings: Settings) -> None:
    """Migrates as the owner, then lets the application's login take the application's roles."""
    engine = connect(settings.database_owner_url or settings.database_url)
    login = connect(settings.database_url).url.username
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtext("migrate"))))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            member = engine.dialect.identifier_preparer.quote(login) if login else "CURRENT_USER"
            roles = ", ".join((APPLICATION_ROLE, CANONICAL_ROLE, PURGE_ROLE))
            connection.execute(text(f"GRANT {roles} TO {member}"))
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise Unavailable(f"The database could not be migrated: {cause}") from error
    finally:
        engine.dispose()
