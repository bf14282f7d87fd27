"""What erasing forgets, and what it cannot shed."""

import hashlib
from functools import partial

import pytest

from fairdeal.oversight import jobs
from fairdeal.play.players.erased_accounts import predecessors
from fairdeal.runtime.storage.database import BATCH
from tests.support.api import Api
from tests.support.bulk import copy_row
from tests.support.site import at_once

USER = {"external_id": "ada@example.com"}


@pytest.fixture
def admin(site):
    return Api(site.node(admin_key="root").http, "root")


def sign_in(admin, user=USER):
    player = admin.post("/v1/players", user)
    return Api(admin.http, player["token"], player["id"])


def erased(player):
    assert player.call("DELETE", "/v1/me").status_code == 204
    return player


def ban(admin, player, banned=True):
    assert admin.call("PATCH", f"/v1/admin/players/{player.id}", {"banned": banned}).status_code == 200


def predecessors_of(site, player):
    with site.db.read() as connection:
        return set(connection.scalars(predecessors(player.id)))


def test_the_next_player_is_known_through_erasures_and_rotations(site, admin):
    first = erased(sign_in(admin))
    site.command("keys", "rotate")
    second = erased(sign_in(Api(site.node(admin_key="root").http, "root")))
    assert predecessors_of(site, sign_in(admin)) == {first.id, second.id}
    assert predecessors_of(site, sign_in(admin, {"external_id": "bob@example.com"})) == set()


def test_the_external_id_is_forgotten(site, admin):
    erased(sign_in(admin))
    stored = str(site.sql("SELECT * FROM players") + site.sql("SELECT * FROM erasures"))
    assert "ada@" not in stored
    assert hashlib.sha256(b"ada@example.com").hexdigest() not in stored
    assert admin.get("/v1/admin/players", **USER)["items"] == []


@pytest.mark.parametrize("banned_first", [True, False])
def test_a_ban_outlasts_an_erasure_and_can_be_lifted(site, admin, banned_first):
    ada = sign_in(admin)
    steps = [lambda: admin.call("DELETE", f"/v1/admin/players/{ada.id}"), lambda: ban(admin, ada)]
    for step in reversed(steps) if banned_first else steps:
        step()
    jobs.clear_outlived(site.db)

    assert admin.refusal("POST", "/v1/players", USER) == "forbidden"
    assert site.sql("SELECT id FROM players") == [(ada.id,)]
    [row] = admin.get("/v1/admin/players", **USER)["items"]
    assert (row["id"], row["external_id"], row["banned"]) == (ada.id, None, True)
    assert site.command("ban", ada.id, "--lift").output == f"Lifted the ban on an erased player ({ada.id}).\n"
    assert sign_in(admin).get("/v1/me")["id"] != ada.id


def test_a_ban_reaches_a_player_who_has_already_come_back(admin):
    old, new = erased(sign_in(admin)), sign_in(admin)
    ban(admin, old)
    assert (new.refusal("GET", "/v1/me"), admin.refusal("POST", "/v1/players", USER)) == ("unauthorized", "forbidden")
    ban(admin, new, False)
    assert sign_in(admin).id == erased(new).id != sign_in(admin).id


def test_coming_back_during_a_ban_does_not_escape_it(admin):
    for number in range(8):
        user = {"external_id": str(number)}
        old = erased(sign_in(admin, user))
        _, came_back = at_once(partial(ban, admin, old), partial(admin.call, "POST", "/v1/players", user))
        assert came_back.status_code in (201, 403)
        assert admin.refusal("POST", "/v1/players", user) == "forbidden"


def test_housekeeping_clears_only_what_is_outlived(site, admin):
    site.set_clock("2027-01-31T09:30:00Z")
    played, idle, lasting = (sign_in(admin, {"external_id": name}) for name in ("played", "idle", "lasting"))
    played.post("/v1/challenges/golf/today/games")
    idle.deal(mode="ranked")
    erased(played), erased(idle)
    for label, seconds in (("minute", 60), ("hour", 3600)):
        lasting.post("/v1/me/tokens", {"label": label, "expires_in_s": seconds})
    copy_row(site, "tokens", 2 * BATCH, like={"label": "minute"}, unique=["id", "hash"])
    lasting.post("/v1/me/pairings")

    def left_at(moment):
        site.set_clock(moment)
        jobs.clear_outlived(site.db)
        return [len(site.sql(f"SELECT 1 FROM {table}")) for table in ("tokens", "pairings", "erasures")]

    assert left_at("2027-01-31T09:31:00Z") == [2, 1, 1]
    assert left_at("2027-02-01T11:59:59.999Z") == [1, 0, 1]
    assert site.sql("SELECT player_id FROM erasures") == [(played.id,)]
    assert left_at("2027-02-01T12:00:00Z") == [1, 0, 0]
