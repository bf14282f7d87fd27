"""Fills a database quickly with rows of the real size and spread. Copies would not pass an audit."""

from contextlib import closing, contextmanager

from sqlalchemy import insert

from fairdeal.play.players.tables import players
from fairdeal.runtime.storage.database import Database, new_id
from fairdeal.settings import Settings


@contextmanager
def filling(env):
    with closing(Database(Settings.from_environment(env).database_url, patient=True)) as db:
        with db.write() as connection:
            yield connection
        if not db.file:  # Autovacuum would have done this as the rows came in.
            with db.read() as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")
                connection.exec_driver_sql("CHECKPOINT")


def add_players(connection, count):
    people = [{"id": new_id(), "name": "Ballast", "created_at": 0, "banned": False} for _ in range(count)]
    connection.execute(insert(players), people)
    return [person["id"] for person in people]


def insert_many(connection, table, rows):
    """As fast as each database takes them."""
    if connection.dialect.name == "sqlite":
        connection.execute(insert(table), rows)
        return
    columns = ", ".join(f'"{name}"' for name in rows[0])
    with connection.connection.cursor() as cursor, cursor.copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(tuple(row.values()))
