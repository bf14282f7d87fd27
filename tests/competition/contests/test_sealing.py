import copy
import json

import pytest

from fairdeal.common.times import DAY
from fairdeal.engine import DECK, lay_out, rules_for
from fairdeal.play.games.game import Terms, deal_game
from fairdeal.play.games.store import insert_game
from fairdeal.runtime.storage.database import read_clock

HASHES = ("commitment", "head", "receipt", "hash")


def ranked_game_on(player, node, variant, layout):
    """The API lets nobody choose a ranked deal, so this goes in beneath it."""
    with node.db.write() as connection:
        now = read_clock(connection)
        terms = Terms("ranked", False, now + DAY)
        game = deal_game(node.keyring, player.id, rules_for(variant), {"layout": layout}, terms, now)
        insert_game(connection, game)
    return player.get(f"/v1/games/{game.id}")


def everything_said(game, owner, strangers, hidden):
    """Every reply and refusal about a game, over its first moves, with ids and hashes masked."""
    path, said = f"/v1/games/{game['id']}", []

    def ask(viewer, method, suffix, body=None):
        response = viewer.call(method, path + suffix, body)
        masked = json.loads(
            response.text.replace(game["id"], "ID"),
            object_hook=lambda value: {key: bool(item) if key in HASHES else item for key, item in value.items()},
        )
        said.append((response.status_code, response.headers["Content-Length"], masked))

    for step in range(3):
        version, legal = game["version"], [move["move"] for move in game["board"]["legal_moves"]]
        for viewer in (owner, *strangers):
            for suffix in ("", "?at=0", "/moves", "/record", "/record?format=text", "/hint", "/analysis"):
                ask(viewer, "GET", suffix)
            ask(viewer, "POST", "/undo", {"version": version})
        batches = [[move, "nonsense"] for move in legal] + [[move, card] for move in legal for card in hidden]
        batches += [[f"{card}{to}"] for card in hidden for to in ("", "-t1", "-t7", "-f", "-w")]
        batches += [[f"{card} on {hidden[0]}"] for card in DECK if step == 0]
        for moves in batches:
            ask(owner, "POST", "/moves", {"version": version, "moves": moves})
        ask(owner, "POST", "/moves", {"version": 0, "moves": [hidden[0]]})
        game = owner.move(game, legal[0])
    return said


@pytest.mark.parametrize(
    ("variant", "first", "second"), [("yukon", ("t7", 0), ("t5", 0)), ("golf", ("stock", 0), ("stock", 12))]
)
def test_swapping_two_hidden_cards_changes_nothing_that_is_said(site, api, ada, bob, variant, first, second):
    site.set_clock("2027-01-31T09:30:00Z")
    layout = lay_out(rules_for(variant), {"pysol": "2"})
    swapped = copy.deepcopy(layout)
    hidden = [layout[pile][place] for pile, place in (first, second)]
    swapped[first[0]][first[1]], swapped[second[0]][second[1]] = reversed(hidden)

    games = [ranked_game_on(ada, api.node, variant, cards) for cards in (layout, swapped)]
    one, other = (everything_said(game, ada, (bob, api), hidden) for game in games)

    assert games[0]["commitment"] != games[1]["commitment"]
    assert one == other
    refusals = {body.get("reason") or body.get("code") for *_, body in one}
    assert {"card_not_visible", "batch_crosses_reveal", "sealed"} <= refusals


def test_others_see_only_the_progress_of_a_ranked_game(api, ada, bob):
    game = ada.move(ada.deal(mode="ranked"), "draw")
    path = f"/v1/games/{game['id']}"
    progress = {**game, "board": None, "head": None, "receipt": None}

    assert (game["sealed"], game["deal"]) == (True, None)
    for stranger in (api, bob):
        assert stranger.get(path) == stranger.get(f"/v1/players/{ada.id}/games")["items"][0] == progress
        assert {stranger.refusal("GET", path + suffix) for suffix in ("/moves", "?at=0", "?at=1", "?at=9")} == {
            "sealed"
        }
    with ada.watch(path) as events:
        assert next(events) == progress
    assert ada.refusal("GET", f"{path}/record") == ada.refusal("GET", f"{path}/analysis") == "sealed"
    assert ada.refusal("GET", f"{path}/hint") == ada.refusal("POST", f"{path}/undo", {"version": 1}) == "ranked_game"
    assert ada.get(path, at=0)["deal"] is None


def test_a_ranked_game_is_unsealed_by_its_end(api, ada):
    game = ada.resign(ada.deal(mode="ranked"))
    assert (game["sealed"], list(game["deal"])) == (False, ["seed"])
    assert api.reread(game) == game
    earlier = api.get(f"/v1/games/{game['id']}", at=0)
    assert (earlier["status"], earlier["sealed"], earlier["deal"]) == ("playing", False, game["deal"])


def test_a_sealed_batch_must_end_where_a_card_is_turned(api, ada):
    game = ranked_game_on(ada, api.node, "golf", lay_out(rules_for("golf"), {"seed": "hello"}))
    game = ada.move(game, "draw")
    problem = ada.refused_move(game, "2H", "draw", "AC")
    assert (problem["code"], problem["index"]) == ("batch_crosses_reveal", 1)
    assert ada.move(game, "2H", "AC", "draw")["version"] == 4
