"""One connection to PostgreSQL: its address, its session settings and its timeouts."""

import select
from contextlib import suppress
from typing import Any, Self

import psycopg
from gevent.monkey import is_module_patched
from gevent.socket import wait_read
from psycopg.abc import RV, PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.waiting import Ready, Wait
from sqlalchemy import exc, make_url
from sqlalchemy.dialects.postgresql.psycopg import dialect

from fairdeal.settings import SetupError

# Each timeout is longer than the one before, so that a live server reports its own error before the client gives up.
LOCK_SECONDS, STATEMENT_SECONDS, SILENCE_SECONDS = 5, 6, 7

# Without these timeouts, a server that vanishes would hold a command for as long as TCP keeps trying.
_DEFAULTS = {
    "application_name": "fairdeal",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


def read_address(url: str) -> dict[str, Any]:
    """Return libpq's connection parameters for a URL. Raises SetupError if the URL is malformed."""
    try:
        given = _parse(url)
        # Refuse a port that is not numeric: if the URL has no host, the password is parsed as the port.
        int(f"0{given.get('port', '')}".replace(",", ""))
    except (exc.ArgumentError, psycopg.Error, ValueError):  # Drop these errors' messages, which can quote the password.
        raise SetupError("FAIRDEAL_DATABASE_URL is not a URL like postgresql://user:password@host:5432/name.") from None
    return {**_DEFAULTS, **given, "client_encoding": "utf8"}


def _parse(url: str) -> dict[str, Any]:
    # Try SQLAlchemy's parser first, since it accepts an unescaped password. Only libpq's reads a list of hosts, or a
    # socket's folder.
    with suppress(ValueError):
        address = make_url(url)
        if not {",", "%"} & set(address.host or ""):
            return dict(dialect().create_connect_args(address)[1])  # type: ignore[no-untyped-call]
    return conninfo_to_dict(f"postgresql://{url.partition('://')[2]}")


def guards(*, local: bool, patient: bool) -> str:
    """Return the SQL that sets timeouts and durable commits, for the transaction if `local` or else for the session.

    The timeouts keep a frozen node from holding its locks. `patient` leaves out the statement timeout.
    """
    limits = {"lock_timeout": LOCK_SECONDS, "idle_in_transaction_session_timeout": 30}
    if not patient:
        limits["statement_timeout"] = STATEMENT_SECONDS
    # Turn synchronous_commit on if it is off, and keep any other value. Setting it in the session means that reloading
    # the server's configuration cannot weaken it.
    durable = "coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on')"
    values = {**{name: f"'{seconds}s'" for name, seconds in limits.items()}, "synchronous_commit": durable}
    return "SELECT " + ", ".join(f"set_config('{name}', {value}, {local})" for name, value in values.items())


class Session(psycopg.Connection[tuple[Any, ...]]):
    pooled = False
    """Whether a pooler may send each transaction to another server process, so that the session keeps no state."""
    _patient = False
    _cursors: dict[str, psycopg.Cursor[tuple[Any, ...]]]

    @classmethod
    def open(cls, address: dict[str, Any], *, pooled: bool, patient: bool, read_only: bool) -> Self:
        session = cls.connect(**address, autocommit=True)
        session._patient, session._cursors = patient, {}
        try:
            # Detect a pooler: it reports a made-up process id on connecting, which differs from the real backend's.
            session.pooled = session.execute("SELECT pg_backend_pid()").fetchone() != (session.info.backend_pid,)
            session.pooled |= pooled
            if session.pooled:
                # Turn off prepared statements, whose names could clash with another client's.
                session.prepare_threshold = None
            elif not read_only:
                session.execute("SET default_transaction_isolation = 'read committed'")
                session.execute(guards(local=False, patient=patient))
        except BaseException:
            session.close()
            raise
        return session

    def first_row(self, sql: str, parameters: list[Any]) -> tuple[Any, ...] | None:
        if sql not in self._cursors:  # A psycopg cursor that runs the same SQL again reuses its type adapters.
            self._cursors[sql] = self.cursor()
        return self._cursors[sql].execute(sql, parameters, prepare=True).fetchone()

    def first_row_after(self, preamble: str, sql: str, parameters: list[Any]) -> tuple[Any, ...] | None:
        """Run `preamble` and then `sql` as one transaction in one round trip, and return the first row of `sql`."""
        cursor = psycopg.ClientCursor(self).execute(f"{preamble}; {sql}", parameters)
        while cursor.nextset():
            pass
        return cursor.fetchone()

    def wait(self, gen: PQGen[RV], *_: Any, **__: Any) -> RV:
        """Wait on the socket with a timeout, overriding psycopg's own wait.

        A frozen server keeps its TCP connection alive, so only a timeout can detect it.
        """
        try:
            wanted = next(gen)
            while True:
                wanted = gen.send(self._until_ready(wanted))
        except StopIteration as done:
            result: RV = done.value
            return result
        except BaseException:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                # Close the connection, or a late answer could be mistaken for that of the next statement.
                self.pgconn.finish()
            raise

    def _until_ready(self, wanted: Wait) -> Ready:
        try:
            _wait_for(self.pgconn.socket, wanted, None if self._patient else SILENCE_SECONDS)
        except TimeoutError:
            raise psycopg.OperationalError(f"PostgreSQL has not answered for {SILENCE_SECONDS} s") from None
        return Ready(wanted)


def _wait_for(descriptor: int, wanted: Wait, seconds: float | None) -> None:
    if wanted == Wait.R and is_module_patched("select"):  # Under gevent, `poll` costs twice as much as `wait_read`.
        wait_read(descriptor, seconds, TimeoutError)
        return
    poll = select.poll()
    poll.register(descriptor, (wanted & Wait.R and select.POLLIN) | (wanted & Wait.W and select.POLLOUT))
    if not poll.poll(None if seconds is None else seconds * 1000):
        raise TimeoutError
