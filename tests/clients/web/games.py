"""Games for the tests to open, in a position of some kind, and what was played in them."""

from fairdeal.engine import replay, rules_for
from tests.support.vectors import GAMES, moves_of, won_game

GOLF_DEAL, GOLF_WIN = won_game("golf")
YUKON_DEAL, YUKON_WIN = won_game("yukon")
YUKON = rules_for("yukon")


def actions(player, game):
    return [entry["action"] for entry in player.all_items(f"/v1/games/{game['id']}/moves")]


def yukon_positions():
    for game in GAMES:
        if game["variant"] == "yukon" and not game["options"]:
            deal, moves = {"pysol": game["pysol"]}, moves_of(game)
            for made, state in enumerate(replay(YUKON, deal, moves)):
                yield state.position, deal, moves[:made]


def yukon_where(player, condition):
    return _reach(player, next(found for found in yukon_positions() if condition(found[0])))


def yukon_with_longest_column(player):
    return _reach(player, max(yukon_positions(), key=lambda found: max(len(up) for _, (_, up) in found[0].items())))


def _reach(player, found):
    _, deal, moves = found
    game = player.deal("yukon", deal=deal)
    return player.move(game, *moves) if moves else game
