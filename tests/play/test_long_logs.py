"""A log is read in pieces, and its replay forgets old states. Neither may show."""

import pytest

from tests.support.vectors import won_game


@pytest.mark.parametrize("database", ["sqlite"])
def test_every_version_reads_as_it_was_played(ada):
    deal, line = won_game("golf")
    played = [ada.deal(deal=deal)]
    while len(played) < 260:  # A replay forgets states every 20 moves, and a piece is 250 entries.
        for move in line[:-1]:
            played.append(ada.move(played[-1], move))
        for _ in line[:-1]:
            played.append(ada.undo(played[-1]))
        assert played[-1]["board"]["piles"] == played[0]["board"]["piles"]
    path, last_round = f"/v1/games/{played[0]['id']}", played[1 - 2 * len(line) :]

    for game in [played[0], *last_round]:
        assert ada.get(path, at=game["version"])["board"] == game["board"]
    for limit, after in ((1, last_round[0]["version"]), (7, 0), (200, 0)):
        entries = ada.all_items(f"{path}/moves", limit=limit, after=after)
        assert [entry["hash"] for entry in entries] == [game["head"] for game in played[after + 1 :]]
    assert len(ada.get(f"{path}/moves", after=len(played) - 11)["items"]) == 10
