"""A reader follows a name to its month, and checks a place in the browser."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.tab import PHONE
from tests.clients.web.test_addresses import FOLLOW_LINK, settled
from tests.clients.web.test_prizes import saved
from tests.support.matches import concede, host, pair
from tests.support.series import change, host_series, play, put_deal

pytestmark = pytest.mark.parametrize("database", ["sqlite"])

JANUARY = "?period=2025-01"


class Month:
    """Three days of a January in which two count. Eve leads Bob, and on 1 February the table is closed."""

    def __init__(self, site):
        site.advance_to("2025-01-29T12:00:00Z")
        self.host, self.bob, self.eve = map(site.node().sign_up, ("Host", "Bob", "Eve"))
        self.path = host_series(self.host, name="Evening Post", best=2)
        self.route = self.path.replace("/v1", "#")
        for day, moves in (29, 20), (30, 2), (31, 10):
            site.advance_to(f"2025-01-{day}T12:00:00Z")
            put_deal(self.host, self.path)
            play(self.bob, self.path, moves=moves)
            play(self.eve, self.path, moves=30)
        site.advance_to("2025-02-01T12:00:00Z")

    def exclude_eve(self):
        change(
            self.host,
            "PUT",
            f"{self.path}/members/{self.eve.id}/exclusion",
            {"period": "2025-01", "reason": "Two accounts"},
        )


@pytest.fixture
def month(site):
    return Month(site)


def test_a_name_leads_to_its_days_and_to_a_check_that_names_the_series(site, url, new_tab, month, tmp_path):
    table = month.bob.get(f"{month.path}/standings", period="2025-01")
    fingerprint = " ".join(re.findall("....", table["root"][:32]))
    tab = new_tab(site=url, **PHONE).open(f"{month.route}/standings{JANUARY}")
    expect(tab.page.locator("thead th")).to_have_text(["#", "Player", "Cleared", "Played", "Won"])
    expect(tab.page.locator("td.total")).to_have_text([str(row["cleared"]) for row in table["items"]])
    expect(tab.region("Winner")).to_contain_text(fingerprint)
    expect(tab.region("The whole proof")).to_contain_text(re.compile(r"About \d+ KB"))
    tab.button("Check the winner").tap()
    expect(tab.region("Winner")).to_contain_text(re.compile("This place holds.*Eve.*ranks 1 of 2"))
    tab.expect_sound()

    tab.region("Standings").get_by_role("link", name="Bob").tap()
    expect(tab.region("Days").locator("tbody td:nth-child(4)")).to_have_text(["Yes", "No", "Yes"])
    counted = tab.region("Days").locator("td.total").all_inner_texts()
    assert sum(map(int, counted)) == table["items"][1]["cleared"]
    tab.button("Check this place").tap()
    facts = "3 of the 31 days had a challenge. No attempt is excluded"
    verdict = f"Evening Post.*January 2025.*Bob.*ranks 2 of 2.*{facts}.*{fingerprint}"
    expect(tab.region("Proof")).to_contain_text(re.compile(verdict))
    tab.expect_sound()
    proof = saved(tab, tab.button("Download the proof"), tmp_path)
    _, verb, name, *options = tab.page.locator(".command").inner_text().split()
    assert (site.command(verb, proof.with_name(name), *options).exit_code, options[-2]) == (0, "--root")

    tab.page.route(
        "**/proof?*", lambda route: route.continue_(url=route.request.url.replace(month.bob.id, month.eve.id))
    )
    tab.button("Check this place").tap()
    expect(tab.region("Proof")).to_contain_text("This does not verifyThe server sent the proof of another player")
    tab.link("Replay of Jan 30").tap()
    expect(tab.heading("Golf replay")).to_be_visible()

    tab.open("#/audit").page.locator("[type=file]").set_input_files(
        {"name": "place.ndjson.gz", "mimeType": "", "buffer": gzip.compress(proof.read_bytes())}
    )
    expect(tab.page.locator(".finding")).to_contain_text(re.compile(verdict))


def test_an_exclusion_takes_away_every_check_from_before_it_and_is_named_in_the_next(site, url, new_tab, month):
    tab, day = (new_tab(site=url).open(f"{month.route}/{page}") for page in (f"standings{JANUARY}", "2025-01-31"))
    tab.button("Check the table").click()
    tab.button("Check the winner").click()
    day.button("Check every attempt").click()
    expect(tab.page.locator(".finding.good")).to_have_count(2)
    expect(day.page.get_by_text("Every rank holds")).to_be_visible()

    month.exclude_eve()
    for each in tab, day:
        each.set_hidden(False)
    expect(tab.region("Left out of this table")).to_contain_text(
        "Eve3 attempts, Jan 29 to Jan 31Excluded by the host: Two accounts"
    )
    expect(tab.page.locator(".finding")).to_have_count(0)
    expect(day.page.get_by_text("Every rank holds")).to_have_count(0)

    site.run_jobs()
    tab.set_hidden(False)
    tab.button("Check the table").click()
    expect(tab.region("The whole proof")).to_contain_text(
        re.compile("Evening Post.*3 attempts are excluded.*Bob.*Two accounts")
    )


def test_a_refused_download_says_why_and_a_large_proof_offers_no_check(url, new_tab, month):
    tab = new_tab(site=url).open(f"{month.route}/standings{JANUARY}")
    tab.allow_failed_requests(403)
    tab.page.route("**/bundle?*", lambda route: route.fulfill(status=403, json={"detail": "Not from here."}))
    tab.page.get_by_text("Download the proof").click()
    expect(tab.notice).to_have_text("Not from here.")

    tab.page.route(
        "**/standings?*", lambda route: route.fulfill(json={**route.fetch().json(), "proof_bytes": 21 * 10**9})
    )
    tab.page.reload()
    expect(tab.region("The whole proof")).to_contain_text("About 21 GB. That is too large to check in a browser.")
    expect(tab.link("Download the proof")).to_be_visible()
    expect(tab.button("Check the table")).to_have_count(0)


def test_every_link_on_every_screen_leads_to_a_page(site, url, new_tab, month):
    month.exclude_eve()
    concede(pair(month.host, month.bob), month.bob, month.host)
    host(month.bob, public=True)
    site.run_jobs()
    tab = new_tab(month.host, site=url).open("#/audit")
    tab.allow_failed_requests(404)  # A day that nobody came for has no challenge.

    def kind_of(address):
        """Links that differ only in an id or a date lead to one kind of screen."""
        closed = "closed" if "2025-01" in address else ""
        return closed + re.sub(r"\?(?!period).*|\b\w{24}\b|\d+", "", address.replace("yukon", "golf"))

    waiting, seen = ["#/series", "#/matches", "#/me", "#/audit", "#/daily", "#/"], set()
    while waiting:
        address = waiting.pop()
        if kind_of(address) in seen:
            continue
        seen.add(kind_of(address))
        if not address.startswith("#"):
            assert tab.page.request.get(address).ok, address
            continue
        tab.page.evaluate(FOLLOW_LINK, f"#/audit?from={len(seen)}")
        tab.page.evaluate(FOLLOW_LINK, address)
        for check in tab.page.get_by_role("button", name=re.compile("^Check (the|this|every)")).all():
            check.click()
        settled(tab)
        assert tab.page.locator("h1").inner_text() != "That didn’t work", address
        links = tab.page.locator("a[href]").evaluate_all("all => all.map(link => link.href)")
        waiting += [link.removeprefix(f"{url}/") if "#" in link else link for link in links]
    assert {
        "closed#/series//player/?period=-",
        "#/replay/",
        "#/match/",
        "#/ratings/golf",
        "closed#/series//--",
    } - seen == set()


def test_a_day_that_a_revoked_key_signed_is_not_called_forged(site, new_tab, month):
    (old,) = month.bob.get("/v1/keys")["keys"]
    assert [site.command("keys", *words).exit_code for words in (["rotate"], ["revoke", "--", old["kid"]])] == [0, 0]
    site.set_clock(None)
    tab = new_tab(site=site.serve(workers=1).url).open(f"{month.route}/2025-01-31")
    expect(tab.region("Certificate")).to_contain_text("has since been revoked")
    tab.button("Check every attempt").click()
    expect(tab.page.locator(".finding")).to_have_text(re.compile("^Every rank holds"))
