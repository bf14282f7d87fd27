"""Bringing a database to the schema that this code expects."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from fairdeal.runtime.storage.database import Database
from fairdeal.settings import SetupError

_MIGRATION_LOCK = int.from_bytes(b"fairdeal")
_LOCK_NOT_AVAILABLE = "55P03"


def migrate(db: Database, up_to: str = "head") -> bool:
    with db.write() as connection:
        return migrate_within(connection, up_to)


def migrate_within(connection: Connection, up_to: str = "head") -> bool:
    """Apply any pending migrations in the caller's transaction, and return whether there were any.

    Nodes that start together take turns, and all but the first find nothing to do.
    """
    if connection.dialect.name == "postgresql":
        _require_unicode(connection)
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        # An ordinary autovacuum releases its lock after a second. Any other lock holder times out and is reported.
        connection.exec_driver_sql("SET LOCAL lock_timeout = '5s'")
    if is_current(connection):
        return False
    config = _config()
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, up_to)
    except OperationalError as error:
        if getattr(error.orig, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
            raise
        raise SetupError(
            "Cannot migrate, because another session holds one of the tables. Stop every node, let any backup or "
            "vacuum end (pg_stat_activity lists them), and try again."
        ) from None
    return True


def is_current(connection: Connection) -> bool:
    """Return whether the schema is up to date. Raises SetupError if a later release has migrated the database."""
    scripts = ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(f"The database (schema {revision!r}) is newer than this code. Upgrade Fairdeal.")
    return revision == scripts.get_current_head()


def _require_unicode(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding not in ("UTF8", "SQL_ASCII"):  # SQL_ASCII stores whatever bytes it is given.
        raise SetupError(
            f"The database's encoding is {encoding}, which cannot hold every name. Make one with "
            "`createdb --encoding UTF8 --template template0 --locale C`, and restore a dump of this one into it."
        )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
