"""The fast path that the SQLite and PostgreSQL backends share.

Both databases answer a look-up by key in less time than SQLAlchemy takes to lend a connection and wrap the result. So
the few statements that every move runs are compiled once, and run directly on the driver. docs/reference/performance.md
says what that saves.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeAlias

from sqlalchemy import Connection, Dialect, Engine, Select
from sqlalchemy.sql.dml import UpdateBase

AnySelect: TypeAlias = Select[*tuple[Any, ...]]
Statement: TypeAlias = AnySelect | UpdateBase
Values: TypeAlias = Mapping[str, Any]


class Compiled(NamedTuple):
    sql: str
    names: tuple[str, ...]
    """The names of the statement's parameters, in order."""
    built_in: tuple[Any, ...]
    """For each parameter, the constant that the statement was built with, used when the caller supplies no value."""

    @classmethod
    def of(cls, statement: Statement, dialect: Dialect) -> Self:
        compiler = statement.compile(dialect=dialect)
        expanded = compiler.construct_expanded_state(compiler.params)
        return cls(expanded.statement, tuple(expanded.positiontup or ()), expanded.positional_parameters)

    def bind(self, values: Values) -> list[Any]:
        return list(map(values.get, self.names, self.built_in))


class Kept(NamedTuple):
    connection: Connection
    driver: Any


class KeptConnections:
    """Connections that stay out of the engine's pool between uses. The most recently used one is taken first."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._idle: list[Kept] = []

    def take(self) -> Kept:
        try:
            return self._idle.pop()
        except IndexError:
            pass
        connection = self._engine.connect()
        return Kept(connection, connection.connection.driver_connection)

    def put_back(self, kept: Kept) -> None:
        self._idle.append(kept)

    def release_one(self) -> None:
        with suppress(IndexError):
            self._idle.pop().connection.close()

    def release_all(self) -> None:
        while self._idle:
            self.release_one()
