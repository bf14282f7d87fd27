from functools import partial

import pytest

from tests.support.series import change, host_series, play, put_deal, start, table
from tests.support.site import at_once


def test_a_new_series_has_its_defaults_and_is_made_once(site, api, ada):
    site.set_clock("2027-01-29T18:00:00Z")
    body, key = {"name": " Riverside ", "variant": "yukon", "tz": "asia/phnom_penh"}, {"Idempotency-Key": "k"}
    made = ada.post("/v1/series", body, headers=key)
    assert made == ada.post("/v1/series", dict(reversed(body.items())), headers=key)
    names = ("name", "tz", "period_days", "starts_on", "current_date", "ends_on", "invite_only", "public", "host_id")
    expected = ["Riverside", "Asia/Phnom_Penh", 1, "2027-01-30", "2027-01-30", None, False, False, ada.id]
    assert [made[name] for name in names] == expected
    assert api.get(f"/v1/series/{made['id']}") == {**made, "invite": None, "joined": False, "standing": None}
    assert ada.all_items("/v1/me/series") == [made]
    assert {series["id"] for series in api.all_items("/v1/series", limit=1)} == {"golf", "yukon"}


@pytest.mark.parametrize("database", ["sqlite"])
def test_bad_terms_are_named(club, ada):
    for field, value in (
        *(("tz", zone) for zone in ("Mars/Olympus", "Factory", None, 7)),
        *(("period_days", days) for days in (0, 32, "7")),
        *(("starts_on", day) for day in ("2027-01-28", "9999-12-31", "soon")),
        ("ends_on", "2027-01-28"),
        ("name", "\u3164"),
        ("difficulty", "brutal"),
    ):
        problem = ada.problem("POST", "/v1/series", {"name": "Club", "variant": "golf", field: value})
        assert problem["errors"][0]["field"] == field
    assert ada.problem("PATCH", club, {"tz": "UTC"})["errors"][0]["field"] == "tz"
    for period in ("2027", "2027-13", "2027-W54", "2027-W5", "9999-12", "week"):
        assert ada.problem("GET", f"{club}/standings?period={period}")["errors"][0]["field"] == "period"
    assert not ada.get(host_series(ada, ends_on="9999-12-31"))["ended"]
    for day in ("0001-01-01", "9999-12-31"):
        assert ada.refusal("GET", f"{club}/challenges/{day}") == "not_found"
        assert ada.refusal("PUT", f"{club}/challenges/{day}", {"deal": {"seed": "x" * 20}}) in (
            "not_found",
            "invalid_request",
        )


def test_a_player_hosts_only_so_many_that_have_not_ended(site, club, ada, bob):
    for _ in range(18):
        host_series(ada)
    asking = partial(ada.call, "POST", "/v1/series", {"name": "More", "variant": "golf", "ends_on": "2027-01-29"})
    assert sorted(reply.status_code for reply in at_once(*[asking] * 4)) == [201, 409, 409, 409]
    bobs = host_series(bob)
    ada.post(f"{bobs}/join")
    assert bob.refusal("PATCH", bobs, {"host_id": ada.id}) == "too_many_series"
    site.set_clock("2027-01-30T00:00:00Z")
    assert change(bob, "PATCH", bobs, {"host_id": ada.id})["invite"] is None
    assert (bob.refusal("PATCH", bobs, {}), ada.get(bobs)["host"]["name"]) == ("forbidden", "Ada")


def test_only_a_member_can_be_made_host(club, ada, bob):
    for heir in (bob.id, "nobody"):
        assert ada.problem("PATCH", club, {"host_id": heir})["errors"][0]["field"] == "host_id"


def test_the_end_cuts_off_nothing_that_has_opened_and_is_final_once_passed(site, api, club, ada):
    for day in ("2027-01-31", "2027-02-01"):
        put_deal(ada, club, day)
    site.set_clock("2027-01-30T09:30:00Z")
    assert "2027-01-30 or later" in ada.problem("PATCH", club, {"ends_on": "2027-01-29"})["detail"]
    change(ada, "PATCH", club, {"ends_on": "2027-01-31"})
    assert [challenge["date"] for challenge in ada.all_items(f"{club}/challenges")] == ["2027-01-31"]
    assert site.sql("SELECT count(*) FROM seals") == [(1,)]

    site.set_clock("2027-02-01T00:00:00Z")
    ended = change(ada, "PATCH", club, {"ends_on": "2027-01-31", "name": "Over"})
    assert (ended["ended"], ended["current_date"], ended["name"]) == (True, None, "Over")
    assert "final" in ada.problem("PATCH", club, {"ends_on": None})["detail"]
    assert api.refusal("GET", f"{club}/challenges/today") == "not_found"


def test_a_series_that_has_not_begun_can_be_called_off_and_on_again_if_there_is_room(club, ada):
    for _ in range(18):
        host_series(ada)
    later = host_series(ada, starts_on="2027-03-01")
    assert change(ada, "PATCH", later, {"ends_on": "2027-01-29"})["ended"]
    other = host_series(ada, starts_on="2027-03-01")
    assert ada.refusal("PATCH", later, {"ends_on": None}) == "too_many_series"
    change(ada, "PATCH", other, {"ends_on": "2027-01-29"})
    assert not change(ada, "PATCH", later, {"ends_on": None})["ended"]


def test_invitations_and_members(api, club, ada, bob):
    path, cy = host_series(ada, invite_only=True), api.sign_up("Cy")
    put_deal(ada, path)
    old, new = ada.get(path)["invite"], ada.post(f"{path}/invite")["invite"]
    for body in (None, {"invite": old}, {"invite": "李"}):
        assert bob.refusal("POST", f"{path}/join", body) == "not_a_member"
    assert bob.refusal("POST", f"{path}/challenges/today/games") == "not_a_member"
    assert bob.post(f"{path}/join", {"invite": f" {new.upper()} "}) == bob.post(f"{path}/join")
    change(ada, "PUT", f"{path}/members/{cy.id}")
    assert [series["joined"] for series in cy.all_items("/v1/me/series")] == [True]
    game = start(bob, path)

    change(ada, "DELETE", f"{path}/members/{bob.id}")
    bob.post(f"{path}/leave")
    cy.post(f"{path}/leave")
    assert (
        bob.refusal("POST", f"{path}/join", {"invite": new})
        == bob.refusal("GET", f"{path}/standings")
        == "not_a_member"
    )
    listed = {row["player"]["name"]: row["removed"] for row in ada.all_items(f"{path}/members", limit=1)}
    assert listed == {"Ada": False, "Bob": True}
    bob.resign(game)
    change(ada, "PUT", f"{path}/members/{bob.id}")
    assert table(bob, path) == [(1, "Bob", 35, 1, 0, 0)]
    assert ada.refusal("PUT", f"{path}/members/nobody") == "not_found"


def test_an_attempt_joins_an_open_series_unless_its_player_was_removed(api, club, ada, bob):
    put_deal(ada, club)
    play(bob, club)
    assert bob.get(club)["joined"]
    cy = api.sign_up()
    change(ada, "DELETE", f"{club}/members/{cy.id}")
    assert cy.refusal("POST", f"{club}/challenges/today/games") == "not_a_member"


@pytest.mark.parametrize("fate", ["erased", "banned"])
def test_a_series_outlives_its_host(api, club, ada, bob, admin, fate):
    put_deal(ada, club)
    if fate == "erased":
        change(ada, "DELETE", "/v1/me")
    else:
        change(admin, "PATCH", f"/v1/admin/players/{ada.id}", {"banned": True})
    play(bob, club)
    assert (api.get(club)["host_id"], api.get(club)["host"]) == (None, None)
    assert change(admin, "PATCH", club, {"host_id": bob.id, "name": "Bob's"})["host_id"] == bob.id


def test_the_operator_hosts_the_dailies_but_cannot_change_their_terms_or_deals(api, club, ada, admin):
    daily = api.get("/v1/series/golf")
    assert (daily["tz"], daily["host_id"], daily["options"]) == (None, None, ada.deal()["options"])
    assert api.get("/v1/series/yukon")["options"] == ada.deal("yukon")["options"]
    change(admin, "PATCH", "/v1/series/yukon", {"name": "Ours", "public": False})
    assert [series["id"] for series in api.all_items("/v1/series")] == ["golf"]
    ada.post("/v1/series/golf/join")
    assert admin.refusal("PATCH", "/v1/series/golf", {"host_id": ada.id}) == "forbidden"
    assert admin.refusal("PATCH", "/v1/series/golf", {"ends_on": "2027-03-01"}) == "forbidden"
    assert admin.refusal("PUT", "/v1/series/golf/challenges/2027-02-03", {"deal": {"seed": "x"}}) == "forbidden"
