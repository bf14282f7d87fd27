"""The last days of a month at a club, played at random."""

from datetime import date, timedelta

from tests.support.series import LINE, change, exclude, follow_line, host_series, put_deal, start

FIRST, DAYS = date(2027, 1, 27), 7
PERIODS = ("2027-01", "2027-W04", "2027-02", "2027-W05", "all")
NAMES = ("Ada", "Ada", "សុភា", "Jürgen", "=1+1")


def play_at_random(site, api, admin, random, **terms):
    """Gives the series, which has ended. A week and a month both end on its fifth day."""
    site.set_clock(f"{FIRST}T09:00:00Z")
    host, players = api.sign_up("Host"), [api.sign_up(name) for name in NAMES]
    path = host_series(host, ends_on=str(FIRST + timedelta(DAYS - 1)), **terms)
    games, banned = [], set()
    for today in (FIRST + timedelta(number) for number in range(DAYS)):
        site.set_clock(f"{today}T09:30:00Z")
        if not terms.get("own_shuffle"):
            put_deal(host, path)
        for player in (player for player in players if player.id not in banned and random.random() < 0.8):
            games.append(_play(player, path, random, is_known=not terms.get("own_shuffle")))
        someone, period = random.choice(players), random.choice([f"{today:%Y-%m}", f"{today:%G-W%V}"])
        exclusion = f"{path}/members/{someone.id}/exclusion"
        match random.choice(["attempt", "period", "undo", "ban"]):
            case "attempt":
                exclude(host, random.choice(games))
            case "period":
                change(host, "PUT", exclusion, {"period": period, "reason": "Two accounts"})
            case "undo":
                change(host, "DELETE", f"{exclusion}?period={period}")
            case "ban":
                banned ^= {players[0].id}
                change(admin, "PATCH", f"/v1/admin/players/{players[0].id}", {"banned": bool(banned)})
    site.set_clock(f"{FIRST + timedelta(DAYS)}T00:00:01Z")
    site.run_jobs()
    return path


def _play(player, path, random, *, is_known):
    game = start(player, path)
    if is_known:
        game = follow_line(player, game, random.choice([0, 2, 2, 4, 9, len(LINE)]))
    for _ in range(0 if is_known else random.randrange(8)):
        game = player.move(game, game["board"]["legal_moves"][0]["move"])
    return player.resign(game) if random.random() < 0.7 else game
