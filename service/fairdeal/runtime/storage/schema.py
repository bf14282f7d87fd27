"""Bringing a database to the schema that this code expects."""

import time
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
_OUR_TABLES = (
    "SELECT string_agg(quote_ident(tablename), ', ') FROM pg_tables "
    "WHERE schemaname = current_schema() AND tableowner = current_user"
)
_BETWEEN_TRIES_SECONDS = 0.2


def migrate(db: Database, up_to: str = "head") -> bool:
    """Apply the migrations that are due, in one transaction, and say whether there were any.

    Nodes that start together take turns, and all but the first find nothing to do.
    """
    with db.write() as connection:
        if connection.dialect.name == "postgresql":
            _require_unicode(connection)
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if is_current(connection):
            return False
        if connection.dialect.name == "postgresql":
            _lock_every_table(connection)
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, up_to)
    return True


def is_current(connection: Connection) -> bool:
    """Whether no migration is due. Raises SetupError if a later release has migrated the database."""
    scripts = ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(f"The database (schema {revision!r}) is newer than this code. Upgrade Fairdeal.")
    return revision == scripts.get_current_head()


def _lock_every_table(connection: Connection) -> None:
    """All or none, since older nodes go on serving, and take the tables in every order.

    A migration that locked each as it came to it would deadlock with them. This gives way before PostgreSQL would
    notice, and tries again.
    """
    tables = connection.exec_driver_sql(_OUR_TABLES).scalar()
    connection.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")
    while tables:
        connection.exec_driver_sql("SAVEPOINT locking")
        try:
            connection.exec_driver_sql(f"LOCK TABLE {tables}")
            break
        except OperationalError:  # If the connection is lost, the next line says so.
            connection.exec_driver_sql("ROLLBACK TO locking")
            time.sleep(_BETWEEN_TRIES_SECONDS)
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")


def _require_unicode(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding not in ("UTF8", "SQL_ASCII"):  # The second keeps whatever bytes it is given.
        raise SetupError(
            f"The database's encoding is {encoding}, which cannot hold every name. Make one with "
            "`createdb --encoding UTF8 --template template0 --locale C`, and restore a dump of this one into it."
        )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
