"""A table, its proof and the audit agree, and a proof that was changed fails."""

import json
from collections import defaultdict
from hashlib import sha256
from random import Random

import pytest

from fairdeal.competition.series.proofs.standings_proofs import TableChanged, table_proof
from fairdeal.competition.series.series import read_series
from tests.competition.series.months import PERIODS, play_at_random
from tests.records.bundles.forgeries import as_text, signed_again
from tests.support.javascript import verified_in_javascript
from tests.support.series import assert_audited, change, download, exclude, play, put_deal, verified


def worked_out(lines, best, place_expired):
    """Each player's total, played and won, from the attempts alone."""
    scores, days = defaultdict(list), sum("certificate" in line for line in lines)
    for line in (line for line in lines if "record" in line and not line["excluded"]):
        result = line["record"]["result"]
        if result["status"] != "expired" or place_expired:
            scores[line["record"]["header"]["player_id"]].append(result["score"])
    return {
        player_id: (sum(sorted(own + [35] * (days - len(own)))[:best]), len(own), own.count(0))
        for player_id, own in scores.items()
    }


@pytest.mark.parametrize(
    ("seed", "best", "place_expired", "own_shuffle"), [(1, None, False, False), (2, 3, True, False), (3, 1, True, True)]
)
@pytest.mark.usefixtures("any_face_up_cards")
def test_the_table_the_audit_and_both_verifiers_agree(site, api, admin, seed, best, place_expired, own_shuffle):
    terms = {"best": best, "place_expired": place_expired, "own_shuffle": own_shuffle}
    path = play_at_random(site, api, admin, Random(seed), **terms)
    proofs = [download(api, f"{path}/standings/bundle", period=period) for period in PERIODS]
    in_javascript = verified_in_javascript("verifyTable", api.get("/v1/keys"), *proofs)
    for period, lines, found in zip(PERIODS, proofs, in_javascript, strict=True):
        rows, stored = (
            [line["row"] for line in lines if "row" in line],
            api.all_items(f"{path}/standings", period=period),
        )
        assert rows == [
            {"player_id": row["player"]["id"], "name": row["player"]["name"]}
            | {name: row[name] for name in ("rank", "total", "played", "won")}
            for row in stored
        ]
        totals = {row["player_id"]: (row["total"], row["played"], row["won"]) for row in rows}
        assert totals == worked_out(lines, best, place_expired) != {}
        [audit] = verified(site, api, lines)
        assert (audit["failure"], audit["signed"]) == (None, True)
        assert audit["winners"] == [row for row in rows if row["rank"] <= 3]
        same = {name: audit[name] for name in ("table", "root", "exclusions", "period_days")}
        assert found == {**same, "attempts": audit["checked"], "rows": rows}
        page = api.get(f"{path}/standings", period=period)
        assert page["root"] == audit["table"]["root"] == audit["root"]
        assert page["proof_bytes"] == pytest.approx(len(json.dumps(lines, separators=",:")), rel=0.15)
        assert page["excluded_attempts"] == len(audit["exclusions"])
        assert_every_place_holds(site, api, path, page)
    assert_audited(site)


def assert_every_place_holds(site, api, path, page):
    ids, period = [row["player"]["id"] for row in page["items"]], page["period"]
    places = [download(api, f"{path}/results/{player_id}/proof", period=period) for player_id in ids]
    in_python = verified(site, api, *places, arguments=["--root", page["root"]])
    in_javascript = verified_in_javascript("verifyPlace", api.get("/v1/keys"), *places, root=page["root"])
    for player_id, row, audit, found in zip(ids, page["items"], in_python, in_javascript, strict=True):
        assert (audit["failure"], audit["row"], audit["place"]) == (None, found["row"], found["place"])
        assert (audit["row"]["rank"], audit["row"]["total"]) == (row["rank"], row["total"])
        results = api.get(f"{path}/results/{player_id}", period=period)["items"]
        counted = (
            {day["date"] for day in days if day["counted"]} for days in (results, audit["attempts"], found["days"])
        )
        assert next(counted) == next(counted) == next(counted)


@pytest.fixture
def proof(site, api, admin):
    return download(api, f"{play_at_random(site, api, admin, Random(2), best=3)}/standings/bundle", period="2027-01")


def forgeries_of(proof):
    """Each as its lines, the failure's code, and the place that it must name."""
    starts = [number for number, line in enumerate(proof) if "certificate" in line]
    first_row = next(number for number, line in enumerate(proof) if "row" in line)
    starts.append(first_row)
    winner = proof[first_row]["row"]

    def with_winner(**changes):
        return [*proof[:first_row], {"row": {**winner, **changes}}, *proof[first_row + 1 :]]

    def without_day(day):
        return proof[: starts[day]] + proof[starts[day + 1] :]

    yield without_day(0), "broken_chain", "2027-01-28 does not follow the start"
    yield [{**proof[0], "before": proof[1]["certificate"]}, *without_day(0)[1:]], "broken_chain", "2027-01-27 is in"
    yield without_day(2), "broken_chain", "2027-01-30 does not follow that of 2027-01-28"
    yield without_day(4), "broken_chain", "ends at 2027-01-30"
    yield proof[:first_row] + proof[first_row + 1 :], "standings_mismatch", winner["player_id"]
    yield with_winner(total=winner["total"] - 1), "standings_mismatch", winner["player_id"]
    yield with_winner(name="Eve"), "standings_mismatch", f"lines {first_row + 1} to {len(proof) - 1}"
    yield proof[:2] + proof[3:], "missing_game", "2027-01-27"
    yield proof[:-1], "missing_game", "cut short"


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_changed_proof_fails_in_both_verifiers_at_the_place(site, api, proof):
    def failures(*files):
        python, javascript = (
            verified(site, api, *files),
            verified_in_javascript("verifyTable", api.get("/v1/keys"), *files),
        )
        return [(one["failure"], other["failure"]) for one, other in zip(python, javascript, strict=True)]

    files, codes, places = zip(*forgeries_of(proof), strict=True)
    for both, code, place in zip(failures(*files), codes, places, strict=True):
        assert [(failure["code"], place in failure["detail"]) for failure in both] == [(code, True)] * 2, both
    lies = (
        {"best": 1},
        {"period": "2027-02"},
        {"period": "2027-W03"},
        {"series_id": "golf"},
        {"period": "x"},
        {"best": 0},
        {"root": "0" * 64},
    )
    signed = [signed_again(api.node.keyring, proof[-1]["table"], "fairdeal-table", **claims) for claims in lies]
    assert all(all(both) for both in failures(*([*proof[:-1], {"table": lie}] for lie in signed)))


@pytest.mark.parametrize("database", ["sqlite"])
def test_the_winners_are_printed_and_a_gap_between_bundles_is_told(site, api, proof, tmp_path):
    (tmp_path / "month").write_text(as_text(proof), encoding="utf-8")
    printed, winner = (
        site.command("verify", tmp_path / "month", "--no-signatures").output,
        next(line["row"] for line in proof if "row" in line),
    )
    assert "5 challenges in its 31 days" in printed
    assert "It is not final" in printed
    assert f"  1. {winner['name']} (player {winner['player_id']}): total {winner['total']}," in printed

    days = []
    for line in proof[1:]:
        if "row" not in line and "table" not in line:
            days.append([line]) if "certificate" in line else days[-1].append(line)
    audits = verified(site, api, days[4], days[0], days[1], days[1])
    assert [[warning["code"] for warning in audit["warnings"]] for audit in audits] == [["gap"], [], [], []]
    assert "between 2027-01-28 and 2027-01-31" in audits[0]["warnings"][0]["detail"]


def test_a_proof_waits_for_the_close_and_is_cut_short_by_an_exclusion(site, api, club, ada, bob):
    put_deal(ada, club)
    game = play(bob, club)
    site.advance_to("2027-01-31T23:59:59Z")
    for period, code in (("2027-01", "sealed"), ("all", "sealed"), ("2026-12", "not_found"), ("9999-W51", "not_found")):
        assert api.refusal("GET", f"{club}/standings/bundle?period={period}") == code
    site.advance_to("2027-02-01T00:00:00Z")
    with site.db.read() as connection:
        series = read_series(connection, game["series_id"])
    lines = table_proof(api.node, series, "2027-01")
    while "board" not in next(lines):
        pass
    exclude(ada, game)
    with pytest.raises(TableChanged):
        list(lines)
    change(ada, "PATCH", club, {"ends_on": "2027-02-01"})
    site.advance_to("2027-02-02T00:00:00Z")
    assert api.get(f"{club}/standings", period="2027-02")["root"] == sha256().hexdigest()
    [audit] = verified(site, api, download(api, f"{club}/standings/bundle", period="2027-02"))
    assert (audit["valid"], audit["table"]["challenges"]) == (True, 0)
