"""Prepares and backs up an installation's stored state: its database and its key file."""

import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select

from fairdeal.common.durable import sync_folder, sync_to_disk
from fairdeal.competition.series.events import notice_restore
from fairdeal.engine import Refusal
from fairdeal.play.games.tables import games
from fairdeal.play.players.tokens import stamp_migrated_tokens
from fairdeal.records.keys import Keyring, create_key_file
from fairdeal.records.receipts import open_receipt
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.storage.schema import is_current, migrate
from fairdeal.settings import Settings, SetupError

_RECEIPTS_SAMPLED = 5


def prepare(settings: Settings) -> bool:
    """Migrate the database, and create or check the key file. Returns whether any migration ran."""
    with closing(_open(settings, read_only=False)) as db:
        migrated = migrate(db)
        receipts = db.scalars(select(games.c.receipt).limit(_RECEIPTS_SAMPLED))
        remedy = "Restore the file from a backup, or set FAIRDEAL_KEY_FILE to the one that the other nodes use."
        if not settings.key_file.exists():
            if receipts:
                raise SetupError(f"The database holds games, but key file {settings.key_file} is missing. {remedy}")
            create_key_file(settings.key_file)
        keyring = Keyring(settings.key_file)
        if receipts and not any(_knows_key_of(keyring, receipt) for receipt in receipts):
            raise SetupError(f"The games in the database were not signed with a key in {settings.key_file}. {remedy}")
        stamp_migrated_tokens(db, keyring, settings)
        notice_restore(db)
    return migrated


def open_current(settings: Settings, *, read_only: bool) -> Database:
    """Open the database without creating or migrating it. Raises SetupError if its schema is out of date."""
    with closing(_open(settings, read_only=True)) as db, db.read() as connection:
        if not is_current(connection):
            raise SetupError("The database is not up to date. Run `fairdeal migrate` first.")
    return _open(settings, read_only=read_only)


def back_up(settings: Settings, target: Path) -> None:
    """Write a live SQLite database and its key file to one archive, which appears at `target` only when complete."""
    with closing(_open(settings, read_only=True)) as db:
        if db.file is None:
            raise SetupError(f"This backs up SQLite. For PostgreSQL, run pg_dump and then copy {settings.key_file}.")
        source = db.file
    Keyring(settings.key_file)  # Fail early if the key file is unusable, since the backup is useless without it.
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".fairdeal-") as folder:
            copy, archive = Path(folder, "fairdeal.db"), Path(folder, "archive")
            with closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as live:
                live.execute("VACUUM INTO ?", [str(copy)])  # Copies one consistent snapshot, without blocking writers.
            with closing(sqlite3.connect(copy, isolation_level=None)) as copied:
                if copied.execute("SELECT 1 FROM sqlite_master WHERE name = 'database_identity'").fetchone():
                    # Blank the identity so that a restore is detected even if the file reuses the old inode.
                    copied.execute("UPDATE database_identity SET identity = ''")
            # The key file is read after the database snapshot, so it has the key of every receipt in that snapshot.
            _pack(archive, [copy, shutil.copyfile(settings.key_file, Path(folder, "keys.json"))])
            archive.replace(target)
        with suppress(PermissionError):  # A backup folder may be writable but not readable.
            sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot back up to {target}: {getattr(error, 'strerror', None) or error}.") from None


def _open(settings: Settings, *, read_only: bool) -> Database:
    return Database(settings.database_url, read_only=read_only, pooler=settings.database_pooler, patient=True)


def _pack(archive: Path, files: list[Path]) -> None:
    with tarfile.open(archive, "w:gz", compresslevel=1) as tar:
        for file in files:
            file.chmod(0o600)
            tar.add(file, file.name)
    archive.chmod(0o600)
    with archive.open("rb") as written:
        sync_to_disk(written.fileno())


def _knows_key_of(keyring: Keyring, receipt: str) -> bool:
    try:
        open_receipt(receipt, keyring.public_keys())
    except Refusal as refusal:
        return refusal.code != "unknown_key"  # An edited receipt is for `fairdeal audit` to report.
    return True
