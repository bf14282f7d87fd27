from datetime import UTC, datetime, timedelta


def host(player, *guests, start=True, **fields):
    """A match of Golf with these players, as its path."""
    path = f"/v1/matches/{player.post('/v1/matches', {'variant': 'golf', **fields})['id']}"
    for guest in guests:
        guest.post(f"{path}/join")
    if guests and start:
        player.post(f"{path}/start")
    return path


def standing(match, player):
    return next(row for row in match["standings"] if row["player"]["id"] == player.id)


def ask(player, variant="golf"):
    return player.post("/v1/matches/quick", {"variant": variant})


def path_of(match):
    return f"/v1/matches/{match['id']}"


def pair(first, second, variant="golf"):
    """A quick match between two players of like rating, as its path."""
    ask(first, variant)
    match = ask(second, variant)
    assert {row["player"]["id"] for row in match["standings"]} == {first.id, second.id}
    return path_of(match)


def make_a_move(player, path):
    """One that clears no card in Golf."""
    game = player.post(f"{path}/games")
    return player.move(game, "draw" if game["variant"] == "golf" else game["board"]["legal_moves"][0]["move"])


def concede(path, loser, winner):
    """End a quick match the quickest way that is rated, and give it."""
    make_a_move(loser, path)
    make_a_move(winner, path)
    loser.post(f"{path}/leave")
    return winner.post(f"{path}/leave")


def changes(match, *players):
    return [standing(match, player)["rating_change"] for player in players]


class Clock:
    """The database's clock, stopped, and moved on by hand."""

    def __init__(self, site):
        self._site, self._now = site, datetime(2027, 1, 31, 9, 30, tzinfo=UTC)
        self.advance(0)

    def advance(self, seconds):
        self._now += timedelta(seconds=seconds)
        self._site.set_clock(self._now.isoformat())

    def beat(self, winner, loser, variant="golf"):
        """One quick match, after a wait that lets any two ratings meet."""
        ask(loser, variant)
        self.advance(15)
        return concede(pair(loser, winner, variant), loser, winner)
