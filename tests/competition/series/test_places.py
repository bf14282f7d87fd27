"""A player's place in a closed table: its proof, the tree behind it, and every way to falsify it."""

import json
from random import Random

import pytest

from fairdeal.competition.series.proofs.standings_proofs import TableChanged, table_proof
from fairdeal.competition.series.series import read_series
from tests.competition.series.months import play_at_random
from tests.records.bundles.forgeries import as_text, signed_again
from tests.support.javascript import verified_in_javascript
from tests.support.series import assert_audited, change, download, exclude, host_series, play, put_deal, start, verified
from tests.support.site import at_once

JANUARY = "2027-01"
on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def place(api, path, player_id, period=JANUARY):
    return download(api, f"{path}/results/{player_id}/proof", period=period)


def root(api, path):
    return api.get(f"{path}/standings", period=JANUARY)["root"]


@pytest.fixture
def month(site, api, admin):
    """The series, and the proofs of its first two places in January."""
    path = play_at_random(site, api, admin, Random(2), best=3)
    rows = api.get(f"{path}/standings", period=JANUARY)["items"]
    return path, *(place(api, path, row["player"]["id"]) for row in rows[:2])


@pytest.fixture
def attempts(site, api, club, ada):
    """Five attempts on the one day of a January that has ended, before any job has run."""
    put_deal(ada, club)
    games = [play(api.sign_up(), club, moves=moves) for moves in (9, 4, 4, 2, 0)]
    site.set_clock("2027-02-01T00:00:00Z")
    return games


def forgeries_of(api, path, first, second):
    """Each as its lines, the failure's code, and the place that it must name."""
    player_id, leaf = second[-2]["leaf"]["player_id"], second[-2]
    day = next(at for at in range(1, 6) if first[at]["record"] and second[at]["record"] and not second[at]["excluded"])
    date, mismatch = f"2027-01-{26 + day}", "standings_mismatch"

    def with_line(at, line):
        return [line if number == at % len(second) else old for number, old in enumerate(second)]

    def with_leaf(**changes):
        return with_line(-2, {**leaf, **changes})

    yield with_line(day, first[day]), mismatch, f"{date}: Game"
    yield with_line(-2, first[-2]), mismatch, player_id
    yield [*second[:-2], *first[-2:]], mismatch, "is another player's"
    yield second[:3] + second[4:], "broken_chain", "2027-01-30 does not follow that of 2027-01-28"
    yield second[:5] + second[6:], "broken_chain", "ends at 2027-01-30"
    yield with_line(day, {**second[day], "record": None}), "missing_game", player_id
    yield with_line(day, {**second[day], "excluded": {"by": "host", "reason": "x", "at": "x"}}), mismatch, player_id
    yield with_leaf(leaf={**leaf["leaf"], "rank": 1}), mismatch, player_id
    yield with_leaf(leaf={**leaf["leaf"], "total": 0}), mismatch, "gives total as"
    yield with_leaf(path=place(api, path, player_id, "all")[-2]["path"]), mismatch, player_id
    yield with_leaf(path=leaf["path"][:-1]), mismatch, player_id
    yield with_leaf(path=[*leaf["path"], "0" * 64]), mismatch, player_id
    yield with_leaf(path=[one.upper() for one in leaf["path"]]), mismatch, player_id
    yield with_leaf(index=leaf["index"] + 1), mismatch, player_id
    as_table = signed_again(api.node.keyring, second[-1]["place"], "fairdeal-table")
    yield [*second[:-1], {"place": as_table}], "bad_signature", "something else"
    yield second[:-1], "missing_game", "cut short"


def failures(site, api, *files):
    in_javascript = verified_in_javascript("verifyFile", api.get("/v1/keys"), *files)
    both = zip(verified(site, api, *files), in_javascript, strict=True)
    return [(one.get("failure") or one.get("unreadable"), other.get("failure")) for one, other in both]


@on_sqlite
def test_a_changed_place_fails_in_both_verifiers_with_the_place_named(site, api, month):
    files, codes, places = zip(*forgeries_of(api, *month), strict=True)
    for both, code, named in zip(failures(site, api, *files), codes, places, strict=True):
        assert [(failure["code"], named in failure["detail"]) for failure in both] == [(code, True)] * 2, both

    random, changed = Random(0), []
    for _ in range(120):
        holder = lines = json.loads(json.dumps(month[1]))
        name = random.choice([-2, random.randrange(len(lines))])
        while isinstance(value := holder[name], dict | list) and value and random.random() < 0.8:
            holder, name = value, random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        holder[name] = random.choice([one for one in (None, True, -1, 2**70, "", [], {}) if repr(one) != repr(value)])
        changed.append(lines)
    assert all(all(both) for both in failures(site, api, *changed))


@on_sqlite
def test_the_verdict_names_the_series_its_days_its_exclusions_and_its_fingerprint(site, api, month, tmp_path):
    path, first, _ = month
    page = api.get(f"{path}/standings", period=JANUARY)
    fingerprint = " ".join(page["root"][at : at + 4] for at in range(0, 32, 4))
    (tmp_path / "place").write_text(as_text(first), encoding="utf-8")

    def run(given):
        return site.command("verify", tmp_path / "place", "--no-signatures", "--root", given)

    printed = run(fingerprint.upper()).output
    assert f"Rank 1 of {len(page['items'])} in the table of 2027-01 in Club (series {path.split('/')[-1]})" in printed
    assert "It has 5 challenges in its 31 days, and each player's best 3 count." in printed
    assert f"with {page['excluded_attempts']} attempts excluded" in printed
    assert f"Fingerprint: {fingerprint}\n" in printed
    assert printed.count(", counted.") == 3
    assert (run("0" * 32).exit_code, "not the one that was given" in run("0" * 32).output) == (1, True)
    [other] = verified_in_javascript("verifyPlace", api.get("/v1/keys"), first, root="0" * 32)
    assert other["failure"]["code"] == "standings_mismatch"


def test_a_root_waits_for_the_job_and_is_withdrawn_by_an_exclusion_but_not_by_a_new_name(
    site, api, club, ada, admin, attempts
):
    winner = attempts[0]["player"]["id"]
    proof = f"{club}/results/{winner}/proof?period={JANUARY}"
    site.run_jobs("settle")
    assert (root(api, club), api.refusal("GET", proof)) == (None, "busy")
    site.run_jobs()
    before = root(api, club)
    change(admin, "PATCH", f"/v1/admin/players/{winner}", {"name": "Renamed"})
    [audit] = verified(site, api, place(api, club, winner))
    assert (audit["root"], audit["place"]["name"], root(api, club)) == (before, "Renamed", before)
    assert api.refusal("GET", f"{club}/results/{ada.id}/proof?period={JANUARY}") == "not_found"
    assert api.refusal("GET", f"{club}/results/{winner}/proof") == "sealed"

    for game in attempts[:2]:
        exclude(ada, game)
        assert (root(api, club), api.refusal("GET", proof)) == (None, "busy")
        site.run_jobs()
        assert (root(api, club) in (None, before), api.refusal("GET", proof)) == (False, "not_found")
    assert_audited(site)
    for game in attempts[:2]:
        change(ada, "DELETE", f"/v1/games/{game['id']}/exclusion")
    site.run_jobs()
    assert root(api, club) == before


def test_an_attempt_that_is_counted_after_its_certificate_withdraws_the_root(site, api, ada, bob):
    site.set_clock("2027-01-29T09:30:00Z")
    club = host_series(ada, place_expired=True)
    put_deal(ada, club)
    play(api.sign_up(), club, moves=4)
    damaged = start(bob, club)
    site.sql("UPDATE games SET score = score - 1 WHERE id = :id", id=damaged["id"])
    site.advance_to("2027-02-01T00:00:00Z")
    before = root(api, club)
    site.sql("UPDATE games SET score = score + 1 WHERE id = :id", id=damaged["id"])
    assert bob.reread(damaged)["status"] == "expired"
    assert api.refusal("GET", f"{club}/results/{bob.id}/proof?period={JANUARY}") == "busy"
    site.run_jobs()
    assert root(api, club) not in (None, before)


def test_an_exclusion_during_a_build_never_leaves_the_old_root(site, api, club, ada, attempts):
    site.run_jobs("settle")
    for game in attempts:
        at_once(lambda: site.run_jobs("trees"), lambda: site.run_jobs("trees"), lambda game=game: exclude(ada, game))
        assert_audited(site)
    site.run_jobs()
    assert verified(site, api, download(api, f"{club}/standings/bundle", period=JANUARY))[0]["root"] == root(api, club)


@on_sqlite
def test_the_build_of_a_killed_job_process_is_taken_up_again(site, api, club, attempts):
    site.run_jobs("settle")
    site.sql("UPDATE trees SET build_id = 'dead', due_at = due_at + 60000")
    site.run_jobs()
    assert root(api, club) is None
    site.advance_to("2027-02-01T00:01:00Z")
    assert root(api, club)


@on_sqlite
def test_ending_an_idle_series_gives_its_whole_table_a_root(site, api, club, ada, attempts):
    site.run_jobs()
    change(ada, "PATCH", club, {"ends_on": "2027-02-01"})
    site.advance_to("2027-02-02T00:00:00Z")
    assert api.get(f"{club}/standings")["root"] == root(api, club)


@on_sqlite
@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE trees SET root = 'x' || root",
        "UPDATE tree_nodes SET hash = 'x' WHERE level = 1 AND position = 1",
        "UPDATE tree_nodes SET player_id = NULL",
    ],
)
def test_the_audit_finds_an_edited_tree(site, attempts, edit):
    site.run_jobs()
    site.sql(edit)
    assert "The Merkle tree of its table for 2027-" in site.command("audit").output


@on_sqlite
def test_a_whole_proof_stops_at_once_when_its_table_changes(site, api, ada, attempts):
    site.run_jobs()
    with site.db.read() as connection:
        series = read_series(connection, attempts[0]["series_id"])
    next(lines := table_proof(api.node, series, JANUARY))
    exclude(ada, attempts[0])
    site.run_jobs()
    with pytest.raises(TableChanged):
        next(lines)


@on_sqlite
def test_a_bundle_is_sent_again_only_when_it_has_changed(site, api, club, ada, attempts):
    site.run_jobs()
    path = f"{club}/challenges/2027-01-29/bundle"
    known = {"If-None-Match": api.call("GET", path).headers["ETag"]}
    site.set_clock("2027-02-02T00:00:00Z")
    assert api.call("GET", path, headers=known).status_code == 304
    exclude(ada, attempts[0])
    assert api.call("GET", path, headers=known).status_code == 200
