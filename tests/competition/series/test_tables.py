"""Every table equals one worked out afresh from the games, and the audit says when it does not."""

import json
from collections import defaultdict
from datetime import date, timedelta
from random import Random

import pytest

from tests.support.series import LINE, assert_audited, change, exclude, follow_line, play, put_deal, start

FIRST = date(2027, 1, 29)  # A week and a month both end on the 31st.


def expected_table(attempts, dealt, today, period):
    """From each player's attempts by date, as games that count."""
    days = [day for day in dealt if period in ("all", f"{day:%Y-%m}", f"{day:%G-W%V}")]
    rows = {}
    for player_id, games in attempts.items():
        if scores := [games[day]["score"] for day in days if day in games]:
            moved = {day for day, game in games.items() if game["move_count"]}
            day, streak = today if today in moved else today - timedelta(1), 0
            while day - timedelta(streak) in moved:
                streak += 1
            rows[player_id] = (sum(scores) + 35 * (len(days) - len(scores)), len(scores), scores.count(0), streak)
    merits = [(total, -won) for total, _, won, _ in rows.values()]
    return {key: (1 + sum(merit < (row[0], -row[2]) for merit in merits), *row) for key, row in rows.items()}


def assert_tables_hold(api, path, games, off_board, dealt, today):
    attempts = defaultdict(dict)
    for game in games:
        if game["status"] != "playing" and off_board.isdisjoint([game["id"], game["player"]["id"]]):
            attempts[game["player"]["id"]][date.fromisoformat(game["series_date"])] = game
    for period in ("all", "2027-01", "2027-02", "2027-W04", "2027-W05"):
        rows = api.all_items(f"{path}/standings", period=period, limit=3)
        shown = {
            row["player"]["id"]: tuple(row[name] for name in ("rank", "total", "played", "won", "streak"))
            for row in rows
        }
        assert (shown, len(rows)) == (expected_table(attempts, dealt, today, period), len(shown))
        assert [row["rank"] for row in rows] == sorted(row["rank"] for row in rows)
        for place in range(1, len(rows) - 1, 2):
            around = api.get(f"{path}/standings", period=period, limit=3, around=rows[place]["player"]["id"])
            assert around["items"] == rows[place - 1 : place + 2]
    for day in dealt:
        placed = [theirs[day] for theirs in attempts.values() if day in theirs]
        ranks = {game["id"]: 1 + sum(other["score"] < game["score"] for other in placed) for game in placed}
        assert {row["game_id"]: row["rank"] for row in api.all_items(f"{path}/challenges/{day}/leaderboard")} == ranks


@pytest.mark.parametrize("seed", [1, 2])
def test_random_attempts_exclusions_and_bans(site, api, club, ada, admin, seed):
    random, players = Random(seed), [api.sign_up() for _ in range(6)]
    games, off_board, dealt = [], set(), []
    for today in (FIRST + timedelta(days) for days in range(6)):
        site.set_clock(f"{today}T09:30:00Z")
        if today != FIRST + timedelta(1 + seed):  # A day that nobody asks for
            dealt.append(today)
            put_deal(ada, club)
            for player in (player for player in players if player.id not in off_board and random.random() < 0.8):
                game = follow_line(player, start(player, club), random.choice([0, 2, 2, 4, 4, 9, 9, len(LINE)]))
                games.append(player.resign(game) if random.random() < 0.9 else game)
        for target in [game["id"] for game in random.sample(games, 2)]:
            off_board ^= {target}
            if target in off_board:
                exclude(ada, {"id": target})
            else:
                change(ada, "DELETE", f"/v1/games/{target}/exclusion")
        off_board ^= {(target := random.choice(players[:2]).id)}
        change(admin, "PATCH", f"/v1/admin/players/{target}", {"banned": target in off_board})
        if today.day % 3 == 1:
            assert_tables_hold(api, club, games, off_board, dealt, today)
    assert_tables_hold(api, club, games, off_board, dealt, today)
    assert_audited(site)


def test_a_streak_outlives_its_series(site, api, club, ada, bob):
    change(ada, "PATCH", club, {"ends_on": "2027-01-29"})
    put_deal(ada, club)
    play(bob, club, moves=1)
    site.set_clock("2028-01-01T00:00:00Z")
    assert api.get(f"{club}/standings")["items"][0]["streak"] == 1


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("UPDATE standings SET played = 2 WHERE period = '2027-01'", "series"),
        ("DELETE FROM standings WHERE period = 'all'", "series"),
        ("INSERT INTO standings SELECT series_id, period, 'ghost', 35, 1, 1 FROM standings", "series"),
        ("UPDATE standing_bands SET players = 2 WHERE width = 19", "series"),
        ("UPDATE streaks SET first = first - 1", "series"),
        ("DELETE FROM exclusions", "game"),
        ("DELETE FROM rulings", "game"),
        ("UPDATE challenges SET series_id = 'golf'", "game"),
    ],
)
def test_the_audit_finds_an_edited_table(site, api, club, ada, bob, statement, kind):
    put_deal(ada, club)
    play(bob, club, moves=2)
    exclude(ada, play(api.sign_up(), club))
    site.sql(statement)
    assert kind in {json.loads(line)["kind"] for line in site.command("audit", "--json").stdout.splitlines()}
