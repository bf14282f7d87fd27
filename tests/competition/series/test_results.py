"""One player's results: their row, which of their days counted, and what others may see of them."""

from tests.support.series import LINE, change, exclude, follow_line, host_series, play, put_deal, start


def days(results, field="items"):
    return [(one["date"][5:], one["score"], one["rank"], one["finishers"], one["counted"]) for one in results[field]]


def test_a_month_shows_which_days_counted(site, api, ada, bob):
    site.set_clock("2027-01-28T09:30:00Z")
    club, cy, scores = host_series(ada, best=2), api.sign_up("Cy"), []
    for day, moves in (("01-28", 4), ("01-29", 4), ("01-30", len(LINE)), ("02-01", 2)):
        site.advance_to(f"2027-{day}T09:30:00Z")
        put_deal(ada, club)
        scores.append(play(bob, club, moves=moves)["score"])
        play(cy, club, moves=9)
    four, _, _, two = scores

    january = api.get(f"{club}/results/{bob.id}", period="2027-01")
    assert days(january) == [("01-30", 0, 1, 2, True), ("01-29", four, 2, 2, False), ("01-28", four, 2, 2, True)]
    assert january["row"] == api.get(f"{club}/standings", period="2027-01")["items"][0]
    assert (january["row"]["cleared"], january["row"]["total"]) == (70 - four, four)
    assert (january["streak"], january["played"], january["won"]) == ({"current": 1, "longest": 3}, 4, 1)
    assert api.all_items(f"{club}/results/{bob.id}", period="2027-01", limit=1) == january["items"]

    mine = bob.get(f"{club}/results/me")
    assert (mine["period"], mine["player"]["name"], days(mine)) == ("2027-02", "Bob", [("02-01", two, 2, 2, True)])
    assert [one["date"] for one in mine["latest"]] == ["2027-02-01", "2027-01-30"]


def test_a_newcomer_has_empty_results_and_a_stranger_none(api, club, ada, bob):
    empty = {"items": [], "latest": [], "row": None, "played": 0, "won": 0, "streak": {"current": 0, "longest": 0}}
    assert bob.get(f"{club}/results/me").items() >= empty.items()
    assert api.refusal("GET", f"{club}/results/me") == "unauthorized"
    assert api.refusal("GET", f"{club}/results/nobody") == "not_found"
    assert bob.refusal("GET", f"{club}/results/me?period=soon") == "invalid_request"
    assert bob.refusal("GET", f"{host_series(ada, invite_only=True)}/results/{ada.id}") == "not_a_member"


def test_until_the_close_others_see_only_what_the_leaderboard_shows(site, api, club, ada, bob):
    put_deal(ada, club)
    cy = api.sign_up("Cy")
    game, excluded = start(cy, club), play(bob, club, moves=4)
    exclude(ada, excluded)

    def seen_by(viewer):
        shown = [one for player in (bob, cy) for one in viewer.get(f"{club}/results/{player.id}")["items"]]
        return [(one["status"], one["rank"], one["counted"], (one["excluded"] or {}).get("reason")) for one in shown]

    def left_out():
        listed = api.all_items(f"{club}/standings/exclusions", period="2027-01")
        assert len(listed) == api.get(f"{club}/standings", period="2027-01")["excluded_attempts"]
        return [(one["player"]["name"], one["date"], one["game_id"], one["by"], one["reason"]) for one in listed]

    everything = [("resigned", None, False, "Had help"), ("playing", None, False, None)]
    assert (seen_by(ada), seen_by(bob), seen_by(cy), seen_by(api)) == (everything, everything[:1], everything[1:], [])
    assert left_out() == []
    cy.resign(game)
    site.advance_to("2027-01-30T00:00:00Z")
    assert seen_by(api) == [everything[0], ("resigned", 1, True, None)]
    assert left_out() == [("Bob", "2027-01-29", excluded["id"], "host", "Had help")]
    change(ada, "DELETE", f"/v1/games/{excluded['id']}/exclusion")
    assert left_out() == []


def test_an_attempt_left_open_shows_as_placed_before_any_job_has_run(site, club, ada, bob):
    kind = host_series(ada, place_expired=True)
    put_deal(ada, kind)
    game = follow_line(bob, start(bob, kind), 4)
    site.set_clock("2027-01-30T00:00:00Z")
    mine = bob.get(f"{kind}/results/me")
    assert days(mine) == days(mine, "latest") == [("01-29", game["score"], 1, 1, True)]
    assert (mine["items"][0]["status"], mine["streak"]["current"]) == ("expired", 1)
