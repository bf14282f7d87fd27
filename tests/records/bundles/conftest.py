import json
import threading

import pytest
from werkzeug.serving import make_server

from fairdeal.app import create_app
from tests.support.series import host_series


@pytest.fixture
def database():
    """Readers of bundles see no database. Certifying is tested on both, with the series."""
    return "sqlite"


@pytest.fixture
def club(site, api, ada, tmp_path, monkeypatch):
    """A daily series that Ada hosts, from Friday 29 January 2027. The server's keys are saved as keys.json."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "keys.json").write_text(json.dumps(api.get("/v1/keys")))
    site.set_clock("2027-01-29T09:30:00Z")
    return host_series(ada)


@pytest.fixture
def url(api, monkeypatch):
    """The node on a socket. It stays in this process, where the test can set its clock."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = make_server("127.0.0.1", 0, create_app(api.node))
    serving = threading.Thread(target=server.serve_forever, args=[0.01])
    serving.start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    serving.join()
    server.server_close()
