"""PgBouncer in transaction mode, on loopback."""

import os
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.needs import program
from tests.support.postgres import free_port
from tests.support.servers import wait_until

_CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server_port} user=fairdeal
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {sessions}
server_round_robin = 1
"""


@contextmanager
def pgbouncer(url, *, sessions):
    """Another URL for a database, whose clients all take turns at a few sessions."""
    address, port = urlsplit(url), free_port()
    with tempfile.TemporaryDirectory(prefix="fairdeal-pgbouncer-") as folder:
        file = Path(folder, "pgbouncer.ini")
        file.write_text(_CONFIGURATION.format(server_port=address.port, port=port, sessions=sessions))
        user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        with subprocess.Popen([program("pgbouncer"), "--quiet", *user, file]) as process:
            try:
                wait_until(lambda: _is_listening(process, port))
                yield f"postgresql://fairdeal@127.0.0.1:{port}{address.path}"
            finally:
                process.kill()


def _is_listening(process, port):
    assert process.poll() is None
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
