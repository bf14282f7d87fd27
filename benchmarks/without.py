"""`fairdeal serve` less one short cut. Only a worker may import the application, once gevent has patched it."""

import sys

from fairdeal.cli import main
from fairdeal.server.master import Server


def plain_look_up():
    from fairdeal.runtime.storage.database import Database

    def look_up(db, statement, key):
        with db.read() as connection:
            return connection.execute(statement, {"key": key}).first()

    Database.look_up = look_up


def plain_write():
    from fairdeal.play.games import store

    def write_entry(db, after, entry):
        with db.write() as connection:
            store.write_entries(connection, after, [entry])

    store._write_entry = write_entry


# Leaving out nothing shows how far two like servers differ.
SHORTCUTS = {"nothing": lambda: None, "look_up": plain_look_up, "write_at_once": plain_write}

if __name__ == "__main__":
    _, name, *arguments = sys.argv
    load = Server.load

    def load_without(server):
        SHORTCUTS[name]()
        return load(server)

    Server.load = load_without
    main(["serve", *arguments])
