"""What a host cannot do to a stranger, to the operator's decisions or to the server."""

import pytest

from fairdeal.oversight import jobs
from fairdeal.oversight.accounts import changes
from tests.support.api import Api
from tests.support.bulk import copy_row
from tests.support.series import assert_audited, change, exclude, host_series, play, put_deal


def sign_in(admin, name="Eve"):
    player = admin.post("/v1/players", {"external_id": "eve@example.com", "name": name})
    return Api(admin.http, player["token"], player["id"])


def test_a_host_rules_on_one_attempt_only_so_often_and_only_the_last_rulings_are_listed(club, ada, bob, admin):
    put_deal(ada, club)
    game = play(bob, club)
    for number in range(20):
        exclude(ada, game, f"Reason {number}")
    path = f"/v1/games/{game['id']}/exclusion"
    assert ada.refusal("PUT", path, {"reason": "More"}) == ada.refusal("DELETE", path) == "too_many_rulings"
    for number in range(20, 52):
        exclude(admin, game, f"Reason {number}")
    [attempt] = ada.all_items(f"{club}/challenges/today/games")
    assert [ruling["reason"] for ruling in attempt["rulings"]] == [f"Reason {number}" for number in range(2, 52)]


def test_ended_series_have_a_limit_too_and_come_last_in_the_list(site, api, club, ada):
    def host_and_end(**terms):
        change(ada, "PATCH", host_series(ada, starts_on="2027-03-01", **terms), {"ends_on": "2027-01-29"})

    change(ada, "PATCH", club, {"public": True})
    host_and_end(public=True)
    host_and_end(name="Unlisted")
    copy_row(site, "series", 996, like={"name": "Unlisted"}, unique=["id", "invite"])
    host_and_end(public=True)
    refusal = ada.problem("POST", "/v1/series", {"name": "More", "variant": "golf"})
    assert "1,000 series, ended ones included" in refusal["detail"]
    assert [series["ended"] for series in api.all_items("/v1/series", limit=2)] == [False, False, False, True, True]


@pytest.mark.parametrize("consent", ["joins", "plays", "the operator"])
def test_a_stranger_is_made_host_only_with_consent(club, ada, bob, admin, consent):
    change(ada, "PUT", f"{club}/members/{bob.id}")
    assert bob.get(club)["standing"] == "admitted"
    assert "has to join or play" in ada.problem("PATCH", club, {"host_id": bob.id})["detail"]
    if consent == "joins":
        assert bob.post(f"{club}/join")["standing"] == "member"
    elif consent == "plays":
        put_deal(ada, club)
        play(bob, club)
    change(admin if consent == "the operator" else ada, "PATCH", club, {"host_id": bob.id})
    assert [bob.get(club)[name] for name in ("standing", "handed_over_at")] == ["host", "2027-01-29T09:30:00.000Z"]


def test_a_mistyped_last_date_drops_no_picked_deal(club, ada):
    later = host_series(ada, starts_on="2027-03-01")
    put_deal(ada, later, "2027-03-02")
    for day in ("2026-01-31", "2027-02-28"):
        assert "before the first date" in ada.problem("PATCH", later, {"ends_on": day})["detail"]
    assert len(ada.all_items(f"{later}/challenges")) == 1


def test_the_first_date_moves_until_it_has_come(site, club, ada):
    later = host_series(ada, starts_on="2027-03-01", period_days=2)
    for day in ("2027-03-01", "2027-03-03"):
        put_deal(ada, later, day)
    change(ada, "PATCH", later, {"starts_on": "2027-03-03"})
    assert [one["date"] for one in ada.all_items(f"{later}/challenges")] == ["2027-03-03"]
    assert "from today" in ada.problem("PATCH", later, {"starts_on": "2027-01-28"})["detail"]
    assert (
        change(ada, "PATCH", later, {"starts_on": "2027-01-29", "ends_on": "2027-02-28"})["current_date"]
        == "2027-01-29"
    )
    assert ada.all_items(f"{later}/challenges") == []
    assert "final" in ada.problem("PATCH", later, {"starts_on": "2027-02-01"})["detail"]
    assert_audited(site)


def test_a_picked_deal_can_be_withdrawn_until_it_opens(site, club, ada, bob):
    for day in ("today", "2027-01-30"):
        assert put_deal(ada, club, day)["dealt_by_me"]
    assert bob.refusal("DELETE", f"{club}/challenges/2027-01-30") == "forbidden"
    for _ in range(2):
        change(ada, "DELETE", f"{club}/challenges/2027-01-30")
    assert ada.refusal("DELETE", f"{club}/challenges/today") == "challenge_dealt"
    assert [(one["date"], one["dealt_by_me"]) for one in bob.all_items(f"{club}/challenges")] == [("2027-01-29", False)]
    assert site.sql("SELECT count(*) FROM seals") == [(1,)]


def test_what_the_operator_renames_or_unlists_stays_so(club, ada, admin):
    change(admin, "PATCH", club, {"name": "Polite", "public": False})
    for undoing in ({"name": "Rude"}, {"public": True}, {"name_locked": False}):
        assert ada.refusal("PATCH", club, undoing) == "forbidden"
    change(ada, "PATCH", club, {"name": "Polite", "public": False, "ends_on": "2027-03-01"})
    change(admin, "PATCH", club, {"name_locked": False, "public_locked": False})
    assert change(ada, "PATCH", club, {"name": "Nice", "public": True})["name"] == "Nice"


def test_lifting_a_ban_returns_the_series_that_have_no_other_host(api, club, ada, bob, admin):
    given_away = host_series(ada)
    bob.post(f"{given_away}/join")
    change(admin, "PATCH", f"/v1/admin/players/{ada.id}", {"banned": True})
    change(admin, "PATCH", given_away, {"host_id": bob.id})
    change(admin, "PATCH", f"/v1/admin/players/{ada.id}", {"banned": False})
    assert (api.get(club)["host_id"], api.get(given_away)["host_id"]) == (ada.id, bob.id)


def test_erasing_escapes_neither_a_removal_nor_a_locked_name(site, club, ada, admin):
    eve = sign_in(admin)
    change(ada, "DELETE", f"{club}/members/{eve.id}")
    change(admin, "PATCH", f"/v1/admin/players/{eve.id}", {"name": "Polite", "name_locked": True})
    for _ in range(2):
        change(eve, "DELETE", "/v1/me")
        jobs.clear_outlived(site.db)
        eve = sign_in(admin, "Rude")
        assert eve.get("/v1/me")["name"] != "Rude"
        assert eve.refusal("PATCH", "/v1/me", {"name": "Rude"}) == "forbidden"
        assert (eve.get(club)["standing"], eve.refusal("POST", f"{club}/join")) == ("removed", "not_a_member")
    assert [member["player"]["name"] for member in ada.all_items(f"{club}/members")] == ["Ada"]

    change(ada, "PUT", f"{club}/members/{eve.id}")
    change(admin, "PATCH", f"/v1/admin/players/{eve.id}", {"name_locked": False})
    change(eve, "DELETE", "/v1/me")
    jobs.clear_outlived(site.db)
    assert site.sql("SELECT * FROM erasures") == []


def test_an_erasure_that_was_cut_off_finishes_by_itself(site, api, club, ada, monkeypatch):
    with monkeypatch.context() as cut:
        cut.setattr(changes, "finish_change", lambda node, change: None)
        change(ada, "DELETE", "/v1/me")
    assert api.get(club)["host_id"] == ada.id
    site.set_clock("2027-01-29T09:32:00Z")
    site.run_jobs("accounts")
    assert (api.get(club)["host_id"], site.sql("SELECT * FROM account_changes")) == (None, [])
