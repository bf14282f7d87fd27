"""A log is read in pieces, and its replay forgets old states. Neither may show."""

import pytest

from fairdeal.play.games import history


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize("states_kept", [1, 4])
def test_every_version_reads_as_it_was_played(ada, monkeypatch, states_kept):
    monkeypatch.setattr(history, "_STATES_KEPT", states_kept)
    monkeypatch.setattr(history, "_ENTRIES_PER_QUERY", 5)
    played = [ada.deal(deal={"pysol": 2})]
    for _ in range(10):
        played.append(ada.move(played[-1], "draw"))
    for _ in range(10):
        played.append(ada.undo(played[-1]))
    path = f"/v1/games/{played[0]['id']}"

    assert played[-1]["board"]["piles"] == played[0]["board"]["piles"]
    assert [ada.get(path, at=game["version"])["board"] for game in played] == [game["board"] for game in played]
    for limit in (1, 7, 200):
        entries = ada.all_items(f"{path}/moves", limit=limit)
        assert [entry["hash"] for entry in entries] == [game["head"] for game in played[1:]]
    assert len(ada.get(f"{path}/moves", after=10)["items"]) == 10
