"""Each address shows the same whether it is opened directly or reached by a link."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.games import GOLF_DEAL
from tests.clients.web.test_series import club
from tests.support.series import change, play, put_deal

FOLLOW_LINK = """address => new Promise(shown => {
    document.addEventListener("viewshown", () => shown(), {once: true});
    Object.assign(document.createElement("a"), {href: address}).click();
})"""
# Two readings of one page differ only by its clocks.
READ_PAGE = r"""[location.hash, document.title, ...[...document.querySelectorAll(".masthead, main")].flatMap(part => [
    part.innerText.replace(/\d+(:\d\d)+/g, "TIME"),
    ...[...part.querySelectorAll("a, input")].map(control => control.href ?? control.value),
])]"""
UNVISITED = """async addresses => {
    const {routes} = await import(new URL("routes.js", document.querySelector("script[src]").src));
    const isVisited = ([pattern]) => addresses.some(address => pattern.test(address.slice(1).split("?")[0]));
    return routes.filter(route => !isVisited(route)).map(([pattern]) => pattern.source);
}"""


def settled(tab):
    """Some panels come after their page."""
    expect(tab.page.locator("h1")).to_be_visible()
    expect(tab.page.get_by_text(re.compile(r"^(Counting|Checking|Verifying|Shuffling)…"))).to_have_count(0)
    return tab.page.evaluate(READ_PAGE)


@pytest.mark.parametrize("database", ["sqlite"])
def test_every_address_is_the_same_opened_directly_as_by_a_link(site, new_tab):
    server = site.serve(workers=1)
    host, member, removed = (server.api.sign_up(name) for name in ("Host", "Member", "Removed"))
    series, path = club(host, member, removed)
    put_deal(host, path)
    attempt, _ = play(member, path, moves=2), play(removed, path)
    change(host, "DELETE", f"{path}/members/{removed.id}")
    match = host.post("/v1/matches", {"variant": "golf"})
    pages = [
        f"/{series['starts_on']}",
        "/standings",
        f"/player/{member.id}",
        "/archive",
        "/about",
        "",
        f"?invite={series['invite']}",
    ]
    addresses = [
        "#/series",
        f"#/series/{series['id']}/join",
        "#/audit",
        *(f"#/series/{series['id']}{page}" for page in pages),
        "#/daily/golf",
        f"#/replay/{attempt['id']}",
        "#/matches",
        f"#/game/{host.deal(deal=GOLF_DEAL)['id']}",
        f"#/match/{match['id']}",
        "#/ratings/golf",
        f"#/pair/{member.post('/v1/me/pairings')['code']}",
        # These sign a stranger up.
        f"#/deal/golf?pysol={GOLF_DEAL['pysol']}",
        "#/me",
        "#/",
    ]
    for player in host, member, removed, None:
        tab = new_tab(player, site=server.url).open("#/audit")
        assert tab.page.evaluate(UNVISITED, addresses) == []
        # News marks the title a moment after the page is shown.
        expect(tab.page).to_have_title(re.compile("^●" if player is removed else "^[^●]"))
        for address in addresses:
            tab.page.evaluate(FOLLOW_LINK, address)
            by_link = settled(tab)
            tab.page.evaluate("address => history.replaceState(null, '', address)", address)
            tab.page.reload()
            expect(tab.page).to_have_title(by_link[1])
            assert settled(tab) == by_link, address
            expect(tab.heading("That didn’t work")).to_have_count(0)
