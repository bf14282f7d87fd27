"""A series whose results matter: its terms, its winners, and what its host sees."""

import csv
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.clients.web.tab import PHONE
from tests.clients.web.test_series import answer, club
from tests.support.receiver import Receiver
from tests.support.series import play, put_deal

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def saved(tab, button, folder):
    with tab.page.expect_download() as download:
        button.click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_the_terms_for_a_prize_can_be_changed_and_are_shown_to_players(tab, ada, database):
    tab.open("#/series").page.get_by_label("Name", exact=True).fill("Evening Post")
    tab.page.get_by_role("radio", name="Golf").check()
    tab.page.get_by_role("group", name="prize").get_by_label("Yes").check()
    tab.page.get_by_text("Change these terms").click()
    tab.page.get_by_label("best scores").fill("25")
    tab.expect_sound()
    tab.button("Create series").click()
    expect(tab.region("Terms")).to_contain_text(re.compile("an order of their own.*best 25 scores.*as it stands"))
    expect(tab.region("Pick a deal")).to_have_count(0)
    expect(tab.region("Webhooks")).to_contain_text("allows no address")
    expect(tab.button("Add a webhook")).to_have_count(0)
    tab.link("Today").click()
    expect(tab.page.get_by_text("Your hidden cards are shuffled for you alone")).to_be_visible()


def test_an_own_shuffle_is_replayed_reviewed_and_played_again(site, new_tab):
    site.advance_to("2025-01-30T12:00:00Z")
    ada, bob = map(site.node().sign_up, ("Ada", "Bob"))
    series, path = club(ada, bob, own_shuffle=True)
    game = bob.play_out(bob.post(f"{path}/challenges/today/games", {"nonce": "mine"}))
    site.advance_to(None)
    later = site.serve(workers=1)

    tab = new_tab(bob, site=later.url).open(f"#/series/{series['id']}/2025-01-30")
    practice = tab.link("Practise this deal").get_attribute("href")
    tab.link("Replay").click()
    expect(tab.heading("Skill and luck")).to_be_visible()
    expect(tab.page.get_by_text("Verified and signed")).to_be_visible()
    expect(tab.link("Play this deal")).to_have_attribute("href", practice)
    tab.link("Play this deal").click()
    deal = later.api.get(f"/v1/games/{game['id']}")["deal"]
    assert later.api.get(f"/v1/games/{tab.game_id()}")["deal"] == deal
    assert deal["reshuffled"]["salt"] == f"{bob.id}:mine"

    host = new_tab(ada, site=later.url).open(f"#/series/{series['id']}/about")
    luck = ada.via(later.api).get(f"{path}/members/{bob.id}/luck")
    host.page.route("**/luck", lambda route: route.fulfill(json={**luck, "mean_luck": -0.02}))
    host.button("Luck").click()
    report, told = (
        host.page.get_by_role("dialog"),
        re.compile(r"averages 0\.0 .*no sign of cheating.*cost ([\d.]+) cards"),
    )
    expect(report).to_contain_text(told)
    assert float(told.search(report.text_content())[1]) == pytest.approx(luck["mean_cost"], abs=0.051)


def test_a_table_names_its_winner_and_its_host_counts_and_excludes_players(site, new_tab, tmp_path):
    now = datetime.now(UTC)
    zone = f"Etc/GMT{now.hour - 12:+}"  # It is about noon there, so no day turns during the test.
    january = now.replace(2025, 1, 30)
    site.advance_to(str(january))
    api = site.node()
    host, sam, namesake, eve = (api.sign_up(name) for name in ("Host", "Sam", "Sam", "=Évé"))
    series, path = club(host, sam, namesake, eve, tz=zone)

    def play_day(moment, moves):
        site.advance_to(moment)
        day = put_deal(host, path)["date"]
        return day, [play(player, path, moves=count)["score"] for player, count in moves]

    _, (first, _) = play_day(str(january), [(sam, 20), (namesake, 10)])
    _, (second, _) = play_day(str(january + timedelta(1)), [(sam, 20), (eve, 5)])
    yesterday, (best, _) = play_day(str(now - timedelta(1)), [(eve, 30), (sam, 5)])
    ended, ended_path = club(host, sam, tz=zone, ends_on=yesterday)
    put_deal(host, ended_path)
    play(sam, ended_path)
    play_day(None, [])
    later = site.serve(workers=1)
    route = f"#/series/{series['id']}"

    tab = new_tab(sam, site=later.url, **PHONE).open(route)
    expect(tab.page.get_by_text("was won by")).to_have_text(
        f"Yesterday’s challenge was won by =Évé, with {best} cards left."
    )
    expect(tab.open(f"#/series/{ended['id']}/standings").region("Winner")).to_contain_text("Not final yet")
    tab.open(f"{route}/standings?period=2025-01")
    expect(tab.region("Winner")).to_contain_text(
        re.compile(f"Sam{sam.id[:5]}.*\\s*{70 - first - second} cards cleared,.*is final.*{sam.id}")
    )
    expect(tab.page.locator("tbody .player-id")).to_have_text([sam.id[:5], namesake.id[:5]])
    expect(tab.button("Exclude")).to_have_count(0)
    tab.expect_sound()
    sheet = saved(tab, tab.button("Download CSV"), tmp_path).read_text("utf-8")
    assert sheet[0] == "\N{BYTE ORDER MARK}"
    assert [row["player_name"] for row in csv.DictReader(sheet.splitlines())] == ["Sam", "Sam", "'=Évé"]
    proof = saved(tab, tab.button("Download the proof"), tmp_path)
    _, verb, name, *keys = tab.page.locator(".command").inner_text().split()
    assert site.command(verb, proof.with_name(name), *keys).exit_code == 0

    tab.link("All time").tap()
    expect(tab.page.locator("tr.mine small")).to_have_text("1 to play")
    expect(tab.region("Winner")).to_have_count(0)

    tab = new_tab(host, site=later.url, **PHONE).open(f"{route}/standings?period={yesterday[:7]}")
    tab.page.locator(f"tr[data-player='{eve.id}']").get_by_role("button", name="Exclude").tap()
    tab.page.get_by_label("Reason").fill("Two accounts")
    answer(tab, "Exclude")
    expect(tab.region("Excluded players")).to_contain_text(re.compile("=Évé.*Two accounts"))
    expect(tab.page.locator("tbody th")).to_have_count(1)
    tab.expect_sound()
    tab.button("Put back").tap()
    expect(tab.page.locator("tbody th")).to_have_count(2)
    expect(tab.region("Excluded players")).to_be_hidden()

    tab.link("Manage").tap()
    tab.page.get_by_role("combobox", name="Month").select_option("January 2025")
    expect(tab.region("Players")).to_contain_text("3 players in January 2025")
    bars = tab.region("Players").get_by_role("listitem").evaluate_all("all => all.map(bar => bar.ariaLabel)")
    assert bars == ["Jan 30: 2 new, 0 returning", "Jan 31: 1 new, 1 returning"]
    tab.expect_sound()


def test_a_table_that_is_still_empty_opens_on_the_one_before(site, new_tab):
    site.advance_to(str(datetime.now(UTC) - timedelta(7)))
    api = site.node()
    host, ada = api.sign_up(), api.sign_up("Ada")
    series, path = club(host, ada)
    put_deal(host, path)
    play(ada, path)
    site.advance_to(None)
    tab = new_tab(ada, site=site.serve(workers=1).url).open(f"#/series/{series['id']}/standings")
    expect(tab.region("Standings")).to_contain_text(re.compile("Nobody has a place this week yet.*Winner: Ada"))


def test_a_webhook_is_added_tested_resumed_and_removed(site, new_tab):
    server = site.serve(workers=1, webhook_hosts="127.0.0.1")
    ada, answers = server.api.sign_up("Ada"), ["204"]
    series, path = club(ada)
    put_deal(ada, path)
    tab = new_tab(ada, site=server.url, **PHONE).open(f"#/series/{series['id']}/about")
    hooks = tab.region("Webhooks")
    with Receiver(lambda _: answers[-1]) as receiver:
        tab.button("Add a webhook").tap()
        tab.page.get_by_label("Address").fill(f"{receiver.url}/{'long' * 20}")
        tab.page.get_by_label("An attempt is put back").uncheck()
        tab.expect_sound()
        answer(tab, "Add")
        secret = tab.page.get_by_label("Secret", exact=True).input_value()
        answer(tab, "Done")
        tab.button("Test").tap()
        expect(hooks).to_contain_text("The test arrived")
        (delivery,) = receiver.deliveries
        assert Webhook(secret).verify(delivery.body, delivery.headers)["type"] == "webhook.test"
        expect(tab.page.get_by_label("Secret", exact=True)).to_have_count(0)

        answers.append("500")
        tab.button("Test").tap()
        expect(hooks.locator(".badge")).to_have_text("Test failed")

        answers.append("410")
        play(ada, path)
        tab.wait_until(lambda: ada.get(f"{path}/webhooks")["items"][0]["status"] == "paused")
        tab.set_hidden(False)
        expect(hooks).to_contain_text(re.compile("Paused.*Last error: The receiver answered 410"))
        tab.expect_sound()
        answers.append("204")
        tab.button("Resume").tap()
        tab.wait_until(lambda: "attempt.finished" in [event["type"] for event in receiver.events()[3:]])
        expect(hooks.locator(".badge")).to_have_text("Active")

    assert "attempt.restored" not in ada.get(f"{path}/webhooks")["items"][0]["types"]
    tab.button("Remove").tap()
    answer(tab, "Remove")
    expect(hooks.get_by_role("listitem")).to_have_count(0)
