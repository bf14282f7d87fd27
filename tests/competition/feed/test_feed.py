"""Each thing that happens in a series is in its feed once, in order, and only if it did happen."""

from functools import partial

import pytest

from fairdeal.oversight.jobs import clear_outlived
from tests.support.api import Api
from tests.support.series import (
    LINE,
    admin_of,
    assert_audited,
    change,
    exclude,
    follow_line,
    host_series,
    play,
    put_deal,
    start,
    table,
)
from tests.support.site import at_once


def feed(host, path, kind=None, **query):
    events = host.all_items(f"{path}/feed", limit=3, **query)
    return [event["data"] for event in events if event["type"] == kind] if kind else events


def test_each_way_for_an_attempt_to_end_gives_one_event(site, api, club, ada):
    put_deal(ada, club)
    winner, loser, quitter, idler, reader = (api.sign_up() for _ in range(5))
    won = follow_line(winner, start(winner, club), len(LINE))
    lost = start(loser, club)
    while lost["status"] == "playing":
        lost = loser.move(lost, lost["board"]["legal_moves"][-1]["move"])
    resigned = quitter.resign(play(quitter, club, moves=2))
    unread, read = start(idler, club), start(reader, club)
    site.set_clock("2027-01-30T00:00:00Z")
    reader.reread(read)
    site.run_jobs()

    finished = feed(ada, club, "attempt.finished")
    ends = [(won, "won"), (lost, "lost"), (resigned, "resigned"), (read, "expired"), (unread, "expired")]
    assert [(data["game_id"], data["status"]) for data in finished] == [(game["id"], status) for game, status in ends]
    assert finished[0] == {
        "series_id": won["series_id"],
        "date": "2027-01-29",
        "game_id": won["id"],
        "player_id": winner.id,
        "player_name": won["player"]["name"],
        "status": "won",
        "score": 0,
        "move_count": len(LINE),
    }
    [certified] = feed(ada, club, "challenge.certified")
    assert (certified["certificate"], certified["finishers"]) == (
        api.get(f"{club}/challenges/2027-01-29")["certificate"],
        3,
    )
    board = api.all_items(f"{club}/challenges/2027-01-29/leaderboard")
    assert [(one["rank"], one["game_id"], one["score"]) for one in certified["winners"]] == [
        (row["rank"], row["game_id"], row["score"]) for row in board
    ]


@pytest.mark.parametrize("counted_by", ["a repeat", "the job process"])
def test_an_attempt_whose_counting_failed_is_counted_once_later(site, api, club, ada, bob, counted_by):
    put_deal(ada, club)
    game = start(bob, club)
    site.sql("ALTER TABLE events RENAME TO mislaid")
    assert bob.call("POST", f"/v1/games/{game['id']}/resign").is_server_error
    site.sql("ALTER TABLE mislaid RENAME TO events")
    assert (bob.reread(game)["status"], feed(ada, club), table(bob, club)) == ("resigned", [], [])
    assert_audited(site)

    site.set_clock("2027-01-29T09:30:07Z")
    assert b'fairdeal_job_lag_seconds{job="count"} 7.0' in admin_of(site).call("GET", "/metrics").content
    for _ in range(2):
        bob.resign(game) if counted_by == "a repeat" else site.run_jobs()
        assert (len(feed(ada, club)), table(api, club)) == (1, [(1, "Bob", 35, 1, 0, 0)])
    assert_audited(site)


def test_a_reader_misses_none_while_two_nodes_finish_two_open_challenges(site, api, admin):
    site.set_clock("2027-01-29T11:00:00Z")
    other = site.node()
    players = [api.sign_up().via(node) for node in (api, other) * 4]
    games = [
        player.post(f"/v1/challenges/golf/2027-01-{29 + number // 4}/games") for number, player in enumerate(players)
    ]
    seen = []

    def follow():
        while len(seen) < len(games):
            seen.extend(admin.get("/v1/series/golf/feed", after=seen[-1]["seq"] if seen else 0)["items"])

    at_once(follow, *(partial(player.resign, game) for player, game in zip(players, games, strict=True)))
    assert sorted(event["data"]["game_id"] for event in seen) == sorted(game["id"] for game in games)
    assert seen == feed(admin, "/v1/series/golf")


def test_rulings_and_bans_are_told_and_an_erased_name_is_in_no_event(site, club, ada, admin):
    put_deal(ada, club)
    made = admin.post("/v1/players", {"name": "Eve", "external_id": "eve-7"})
    eve = Api(ada.http, made["token"], made["id"])
    game = play(eve, club)
    for _ in range(2):
        exclude(ada, game)
    change(ada, "DELETE", f"/v1/games/{game['id']}/exclusion")
    for banned in (True, False):
        change(admin, "PATCH", f"/v1/admin/players/{eve.id}", {"banned": banned})
    told = [(event["type"].removeprefix("attempt."), event["data"]["by"]) for event in feed(ada, club)[1:]]
    assert told == [("excluded", "host"), ("restored", "host"), ("excluded", "ban"), ("restored", "ban")]
    assert ("eve-7" in str(feed(ada, club)), feed(admin, club)[0]["data"]["external_id"]) == (False, "eve-7")
    change(eve, "DELETE", "/v1/me")
    assert {(event["data"]["player_name"], event["data"]["external_id"]) for event in feed(admin, club)} == {
        (None, None)
    }


def test_a_table_closes_once_though_nobody_asked_for_its_last_day(site, api, club, ada, bob):
    short = host_series(ada)
    for path in (club, short):
        put_deal(ada, path)
        game = play(bob, path, moves=2)
    site.advance_to("2027-01-30T09:30:00Z")
    assert feed(ada, club, "table.closed") == feed(ada, short, "table.closed") == []
    change(ada, "PATCH", short, {"ends_on": "2027-01-30"})
    site.advance_to("2027-01-31T00:00:00Z")
    assert (len(feed(ada, club, "table.closed")), len(feed(ada, short, "table.closed"))) == (0, 2)

    site.advance_to("2027-02-01T00:00:00Z")
    assert site.sql("SELECT * FROM closing_periods") == []
    winners = [{"rank": 1, "player_id": bob.id, "total": game["score"], "player_name": "Bob"}]
    closed = [(data["period"], data["winners"]) for data in feed(ada, club, "table.closed")]
    assert closed == [("2027-01", winners), ("2027-W04", winners)]


def test_old_events_go_and_a_reader_who_missed_them_is_told(site, club, ada, bob):
    put_deal(ada, club)
    play(bob, club)
    site.advance_to("2027-02-01T00:00:00Z")
    seqs = [event["seq"] for event in feed(ada, club)]
    assert seqs == [1, 2, 3, 4]
    for moment, kept in (("2027-02-28T09:30:00Z", seqs), ("2027-06-01T00:00:00Z", seqs[-1:])):
        site.set_clock(moment)
        clear_outlived(site.db)
        assert [event["seq"] for event in feed(ada, club)] == kept
    assert {ada.refusal("GET", f"{club}/feed?after={after}") for after in (0, 2)} == {"feed_expired"}
    put_deal(ada, club)
    play(bob, club)
    clear_outlived(site.db)
    assert [event["seq"] for event in feed(ada, club, after=3)] == [4, 5]
