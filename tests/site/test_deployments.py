"""What real proxies, caches and monitors send, and need in return."""

from urllib.parse import urljoin

import pytest
import yaml

from fairdeal.settings import Settings, SetupError
from tests.support.api import Api
from tests.support.servers import environment

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def test_no_shared_cache_may_keep_what_is_not_marked_public(api, ada):
    game = ada.resign(ada.deal())
    paths = ["/v1/me/export", "/v1/series/golf/standings?format=csv", f"/v1/games/{game['id']}/events"]
    for path in (*paths, "/readyz", "/healthz", "/metrics", "/v1/games/unknown", "/nothing"):
        assert ada.call("GET", path).headers.get("Cache-Control") == "private, no-store", path


def test_metrics_need_their_own_key_or_the_admin_key(site, ada):
    http = site.node(metrics_key="gauges", admin_key="root").http
    tokens = (None, "wrong", ada.token, "gauges", "root")
    assert [Api(http, token).call("GET", "/metrics").status_code for token in tokens] == [401, 401, 401, 200, 200]
    assert Api(http, "gauges").refusal("GET", "/v1/admin/players?name=Ada") == "unauthorized"
    assert "FAIRDEAL_METRICS_KEY" in site.node().problem("GET", "/metrics")["detail"]
    with pytest.raises(SetupError, match="must differ"):
        site.node(metrics_key="same", admin_key="same")


def test_every_address_that_the_server_gives_stays_under_a_proxys_prefix(api, ada):
    """The proxy strips the prefix, and tells the server nothing of it."""
    outside = "https://news.example/games"
    for path, body, made in [
        ("/v1/games", {"variant": "golf"}, "/v1/games/{id}"),
        ("/v1/me/tokens", {}, "/v1/me/tokens/{id}"),
        ("/v1/challenges/golf/today/games", {}, "/v1/games/{id}"),
    ]:
        reply = ada.call("POST", path, body)
        assert urljoin(outside + path, reply.headers["Location"]) == outside + made.format(**reply.json())
    assert urljoin(f"{outside}/docs", api.http.get("/docs").headers["Location"]) == f"{outside}/docs/"
    assert '"/' not in api.http.get("/docs/").text
    [server] = yaml.load(api.http.get("/openapi.yaml").text, yaml.CSafeLoader)["servers"]
    assert urljoin(f"{outside}/openapi.yaml", server["url"]) == f"{outside}/"


def test_an_origin_matches_with_or_without_its_default_port(site):
    api = site.node(cors_origins="https://News.example:443, http://a.example:80/, https://b.example:80")
    for origin in ("https://news.example", "http://a.example", "https://b.example:80"):
        assert api.http.get("/v1/keys", headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin") == origin
    with pytest.raises(SetupError, match="ASCII"):
        site.node(cors_origins="https://münchen.example")


def test_a_proxy_that_is_not_trusted_is_logged_once(site):
    for trusted_proxies, lines in ((0, 1), (1, 0)):
        server = site.serve(workers=1, trusted_proxies=trusted_proxies)
        for _ in range(2):
            server.api.call("GET", "/v1/keys", headers={"X-Forwarded-For": "198.51.100.7"})
        assert server.log.count("FAIRDEAL_TRUSTED_PROXIES") == lines


@pytest.mark.parametrize("password", ["red@foxtrot", "red@fox/trot", "red@fox?trot", "red@fox:trot"])
def test_no_part_of_a_password_with_an_at_sign_is_repeated(password, database):
    with pytest.raises(SetupError, match="%40") as caught:
        Settings.from_environment(environment(database_url=f"postgresql://app:{password}@127.0.0.1/cards"))
    assert "fox" not in str(caught.value)
    assert Settings.from_environment(environment(database_url="postgresql://app@tenant:red@127.0.0.1/cards"))
