"""The browser client's files: kept for good, never mixed, and loaded without a chain of round trips."""

import gzip
import re

import pytest

from fairdeal.runtime.web.caching import etag_of
from fairdeal.site import routes
from fairdeal.site.assets import Assets

SOURCES = {
    "embed.html": '<link rel="stylesheet" href="css/a.css">\n<script type="module" src="js/embed/index.js"></script>',
    "css/a.css": "",
    "js/embed/index.js": 'import "./bare.js";\nimport {\n  a,\n  b as c,\n} from "../shared.js";\nimport("./lazy.js");',
    "js/embed/bare.js": '/** @import { T } from "./lazy.js" */\nexport * from "../deep/a.js";',
    "js/embed/lazy.js": "",
    "js/shared.js": 'export const a = 1;\nexport { b } from "./deep/a.js";',
    "js/deep/a.js": 'import * as cycle from "../shared.js";',
}


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def release(tmp_path):
    """Reads a small client, with changes to some of its files."""

    def read(changes=()):
        for name, text in {**SOURCES, **dict(changes)}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return Assets({"": tmp_path})

    return read


def served_prefix(api):
    return re.search(r"assets/\w+/", api.http.get("/embed.js").text)[0]


def test_all_that_our_page_names_may_be_kept_for_good(api):
    page = api.http.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    addresses = re.findall(r'(?:src|href)="([^#"]+)"', page.text)
    assert any(address.endswith("/js/fairdeal/transport.js") for address in addresses)
    for address in addresses:
        assert api.http.get(address).raise_for_status().headers["Cache-Control"].endswith("immutable")


def test_no_file_of_the_client_is_left_out(api):
    for path in filter(lambda path: path.is_file(), routes.WEB_CLIENT.glob("*/**/[!.]*")):
        assert api.http.get(path.relative_to(routes.WEB_CLIENT).as_posix()).content == path.read_bytes()


def test_a_change_to_any_file_moves_them_all_and_the_old_addresses_give_nothing(api, release):
    old = release()
    assert release().hash == old.hash
    new = release({"js/embed/lazy.js": "// changed"})
    assert new.hash != old.hash
    assert new.hash.encode() in new.entry_points["embed.js"].content
    assert new.entry_points["embed.js"].etag != old.entry_points["embed.js"].etag

    script = api.http.get("/embed.js", headers={"If-None-Match": f'"{old.entry_points["embed.js"].etag}"'})
    assert (script.status_code, script.headers["ETag"]) == (200, f'W/"{etag_of(script.content)}"')
    module = "js/embed/index.js"
    assert api.http.get(served_prefix(api) + module).content == (routes.WEB_CLIENT / module).read_bytes()
    stale = api.http.get(f"assets/{old.hash}/{module}")
    assert (stale.status_code, stale.headers["Cache-Control"]) == (404, "private, no-store")


def test_the_embed_names_each_static_import_once_and_its_own_module_first(release):
    assets = release()
    prefix = f"assets/{assets.hash}/"
    script, page = (assets.entry_points[name].content.decode() for name in ("embed.js", "embed.html"))
    modules = [f"{prefix}js/{name}.js" for name in ("embed/index", "embed/bare", "shared", "deep/a")]
    assert script.splitlines() == [f'import "./{module}";' for module in modules]
    assert re.findall(r'(?:src|href)="(.+?)"', page) == [f"{prefix}css/a.css", *modules]


@pytest.mark.parametrize("origins", ["*", "https://news.example"])
def test_the_library_keeps_its_address_and_any_page_may_import_it(site, origins):
    http, source = site.node(cors_origins=origins).http, (routes.JS_LIBRARY / "index.js").read_bytes()
    with http.stream("GET", "/js/fairdeal/index.js", headers={"Origin": "https://news.example"}) as packed:
        assert gzip.decompress(b"".join(packed.iter_raw())) == source
    plain = http.get("/js/fairdeal/index.js", headers={"Accept-Encoding": "gzip;q=0"})
    assert (plain.content, plain.headers.get("Content-Encoding")) == (source, None)
    unchanged = http.get("/js/fairdeal/index.js", headers={"If-None-Match": packed.headers["ETag"]})
    assert unchanged.status_code == 304
    for reply in (packed, plain, unchanged):
        headers = [reply.headers[name] for name in ("Access-Control-Allow-Origin", "Cache-Control", "Vary")]
        assert headers == ["*", "no-cache", "Accept-Encoding"]


def test_only_the_embed_page_may_be_framed_and_only_by_the_listed_origins(site, api):
    http = site.node(cors_origins="https://a.example, https://b.example:8443").http
    own_policy = http.get("/").headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in own_policy
    assert http.get("/docs/").headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    prefix = served_prefix(api)
    assert "frame-ancestors" not in api.http.get("/embed").headers["Content-Security-Policy"]
    allowed = own_policy.replace("ancestors 'none'", "ancestors https://a.example https://b.example:8443")
    embed = http.get("/embed?series=x")
    assert embed.headers["Content-Security-Policy"] == allowed
    assert f'<script type="module" src="{prefix}js/embed/' in embed.text
    assert {http.get(path).status_code for path in ("/embed.html", f"{prefix}embed.html", "/js/%2e%2e/embed.html")} == {
        404
    }
