"""Writing to SQLite, which takes one writer at a time and waits for the disk at each commit.

Writers take turns on locks of our own, because SQLite's busy handler sleeps and retries, starving some for seconds.
Writers of one process that are ready together share one commit (group commit), each in a savepoint of its own.
No writer leaves its block, with a result or an exception, before that commit is on disk or has failed.

Up to 3.51.2, SQLite can lose a commit that races another process's checkpoint, so checkpoints hold the same lock.
SQLite starts a checkpoint only during a commit, or when the last connection closes, and we hold the lock for both.
"""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from sqlalchemy import exc

from fairdeal.runtime.storage.backend import Kept, KeptConnections
from fairdeal.settings import SetupError

LOCK_WAIT_SECONDS = 5.0

_FAILURES = (sqlite3.Error, exc.DBAPIError, OSError)


class _Group:
    """Writers that share a transaction. If the transaction fails, every one of them fails."""

    def __init__(self, connections: KeptConnections, lock_file: IO[str]) -> None:
        self._connections, self._lock_file = connections, lock_file
        self.kept: Kept | None = None
        self.failure: Exception | None = None
        self.places = 0
        self.ended: threading.Event | None = None
        """Set when the transaction ends. The event is created only if a writer has to wait for another."""
        try:
            _lock_against_other_processes(lock_file)
            self.kept = connections.take()
        except _FAILURES as error:
            self.failure = error
        self.run("BEGIN IMMEDIATE")

    def run(self, statement: str) -> None:
        if self.kept and not self.failure:
            try:
                self.kept.driver.execute(statement)
            except sqlite3.Error as error:
                self.failure = error

    def undo_writer(self, error: BaseException) -> None:
        if not self.failure:
            self.run("ROLLBACK TO writer")
            # On a full disk SQLite rolls back the whole transaction, so report that original error.
            if self.failure and isinstance(error, exc.DBAPIError):
                self.failure = error

    def end(self) -> None:
        try:
            self.run("COMMIT")
            if self.kept and self.failure:
                self.kept.connection.close()  # Closing the connection rolls it back.
            elif self.kept:
                self._connections.put_back(self.kept)
        finally:
            fcntl.flock(self._lock_file, fcntl.LOCK_UN)
            if self.ended:
                self.ended.set()

    def raise_if_failed(self) -> None:
        if self.failure:
            raise exc.OperationalError(None, None, getattr(self.failure, "orig", self.failure))


class Writer:
    def __init__(self, connections: KeptConnections, file: Path) -> None:
        self._connections = connections
        self._turn = threading.Lock()
        self._waiting: set[object] = set()
        self._group: _Group | None = None
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Never touch an existing file: closing any descriptor of it would drop SQLite's POSIX locks.
            if not file.exists():
                file.touch(mode=0o600)
            self._lock_file = os.fdopen(os.open(f"{file}.lock", os.O_RDONLY | os.O_CREAT, 0o600))
        except OSError as error:
            raise SetupError(f"Cannot make the database {file}: {error.strerror}.") from None

    @contextmanager
    def transaction(self) -> Iterator[Kept]:
        group = self._take_turn()
        try:
            group.run("SAVEPOINT writer")
            group.raise_if_failed()
            assert group.kept
            yield group.kept
        except BaseException as error:
            group.undo_writer(error)
            raise
        finally:
            self._pass_turn(group)
            group.raise_if_failed()

    def lock_until_closed(self) -> None:
        _lock_against_other_processes(self._lock_file)

    def close(self) -> None:
        self._lock_file.close()

    def _take_turn(self) -> _Group:
        ticket = object()
        self._waiting.add(ticket)
        try:
            time.sleep(0)  # Yields, so that other requests that are ready can join this group.
            self._turn.acquire()
        finally:
            self._waiting.discard(ticket)
        if self._group is None:
            self._group = _Group(self._connections, self._lock_file)
            # Later arrivals wait for the next group, or a steady stream of them would put off the commit for ever.
            self._group.places = 1 + len(self._waiting)
        return self._group

    def _pass_turn(self, group: _Group) -> None:
        """Let the next writer run, or commit if this writer is the group's last. Returns when the transaction ends."""
        group.places -= 1
        try:
            if not group.places or not self._waiting:
                self._group = None
                group.end()
                return
            group.run("RELEASE writer")  # Unreleased savepoints would pile up pages, and spill into a temporary file.
            group.ended = group.ended or threading.Event()
        finally:
            self._turn.release()
        group.ended.wait()


def _lock_against_other_processes(lock_file: IO[str]) -> None:
    """Take the file lock, or raise TimeoutError. Polls, because a blocking wait would stall the whole worker."""
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while time.monotonic() < give_up:
        try:
            return fcntl.flock(lock_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.001)
    raise TimeoutError("another Fairdeal process has kept the database locked")
