"""A reader checks a prize in the browser alone."""

import json

import pytest
from playwright.sync_api import expect

from tests.clients.web.article import PLAY, Newspaper, element, started
from tests.clients.web.tab import PHONE
from tests.support.series import download, host_series


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_shuffle_a_day_and_a_month_are_checked_and_the_commands_work(site, url, new_tab, any_face_up_cards, tmp_path):
    site.advance_to("2025-01-31T12:00:00Z")
    api = site.node()
    path = host_series(api.sign_up("Host"), own_shuffle=True, place_expired=True)
    address = path.replace("/v1", "#")
    tab = new_tab(api.sign_up("សុភា"), site=url, **PHONE).open(address)
    tab.button("Play the challenge").tap()
    tab.game_id()
    site.advance_to("2025-02-01T00:00:01Z")

    tab.open(f"{address}/2025-01-31")
    certificate = tab.region("Certificate")
    expect(certificate).to_contain_text("CertifiedThe server signed 1 attempt")
    expect(certificate).to_contain_text("Your shuffle was fair")
    tab.button("Check every attempt").tap()
    expect(certificate).to_contain_text("Every rank holds")
    tab.expect_sound()
    with tab.page.expect_download() as saving:
        tab.button("Download the bundle").tap()
    saving.value.save_as(tmp_path / saving.value.suggested_filename)
    _, verb, name, *keys = tab.page.locator(".command").inner_text().split()
    assert site.command(verb, tmp_path / name, *keys).exit_code == 0

    def forge(route):
        challenge = route.fetch().json()
        route.fulfill(json={**challenge, "certificate": challenge["certificate"][:-12] + "A" * 12})

    tab.page.route("**/challenges/2025-01-31", forge)
    tab.page.reload()
    expect(certificate).to_contain_text("This does not verifyThe certificate's signature does not match")
    expect(certificate).not_to_contain_text("Certified")

    proof = "".join(json.dumps(line) + "\n" for line in download(api, f"{path}/standings/bundle", period="2025-01"))
    files = {"month.ndjson": proof, "edited.ndjson": proof.replace('"total": 35', '"total": 3')}
    tab.open("#/audit")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Choose files").tap()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()])
    month, edited = (tab.page.locator(".panel", has_text=name) for name in files)
    expect(month).to_contain_text("Every total holds")
    expect(month.locator("tbody")).to_contain_text("សុភា")
    expect(edited).to_contain_text("Line 5: The row of player")
    tab.expect_sound()


@pytest.mark.parametrize("database", ["sqlite"])
def test_an_element_checks_its_readers_last_shuffle_and_says_so(site, url, new_tab, any_face_up_cards):
    site.advance_to("2025-01-31T12:00:00Z")
    series = host_series(site.node().sign_up("Host"), own_shuffle=True).split("/")[-1]
    tab = new_tab(site=url, **PHONE)
    tab.page.goto(site.enter_context(Newspaper(url)).article(element("challenge", series=series)))
    tab.page.locator(PLAY).tap()
    nonce = started(tab)["nonce"]
    site.advance_to("2025-02-01T09:00:00Z")

    def reload_with_nonce(old, new):
        swap = "([old, to]) => Object.keys(localStorage).map(k => localStorage[k] = localStorage[k].replace(old, to))"
        tab.page.evaluate(swap, [old, new])
        tab.page.reload()

    reload_with_nonce(nonce, "another-nonce")
    expect(tab.page.get_by_text("Your shuffle of January 31, 2025 failed its check.")).to_be_visible()
    reload_with_nonce("another-nonce", nonce)
    expect(tab.page.get_by_text("Checked: your shuffle of January 31, 2025 was fair.")).to_be_visible()
    tab.expect_accessible()
