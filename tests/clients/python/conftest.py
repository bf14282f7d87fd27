import socket
import threading
from contextlib import ExitStack
from itertools import count

import pytest
from werkzeug.serving import make_server

from fairdeal.app import create_app
from fairdeal_client import Client
from tests.clients.python.proxy import Proxy
from tests.clients.python.terminal import ADMIN_KEY, Terminal


@pytest.fixture
def database():
    """The client cannot tell one from the other."""
    return "sqlite"


@pytest.fixture
def sign_up(server):
    with ExitStack() as clients:

        def signed_up(name=None, url=server.url, **settings):
            client = clients.enter_context(Client(url, **settings))
            client.token = client.create_player(name)["token"]
            return client

        yield signed_up


@pytest.fixture
def client(sign_up):
    return sign_up("Ada")


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def own_url(site):
    """A server of this test's own, in this process so that `site.set_clock` holds for it."""
    app = create_app(site.node(admin_key=ADMIN_KEY).node)
    with make_server("127.0.0.1", 0, app, threaded=True) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{serving.port}"
        serving.shutdown()


@pytest.fixture
def vacant_url():
    """An address that is ours, where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def new_terminal(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    homes = (tmp_path / f"home-{number}" for number in count())
    with ExitStack() as terminals:
        yield lambda url=server.url: terminals.enter_context(Terminal(url, next(homes)))


@pytest.fixture
def terminal(new_terminal):
    return new_terminal()
