"""Plays a game through the client that openapi-python-client generates."""

import sys

from generated import AuthenticatedClient, Client
from generated.api.audits import get_keys
from generated.api.games import create_game, get_record, play_moves
from generated.api.players import create_player
from generated.models import Deal, Game, MovesRequest, NewGame, NewGameVariant, NewPlayer, Problem

url, pysol, *moves = sys.argv[1:]
with Client(url) as stranger:
    player = create_player.sync(client=stranger, body=NewPlayer(name="Ada"))
    assert get_keys.sync(client=stranger).keys

with AuthenticatedClient(url, player.token) as client:
    new_game = NewGame(variant=NewGameVariant.GOLF, deal=Deal(pysol=pysol))
    game = create_game.sync(client=client, body=new_game, idempotency_key="once")
    refusal = play_moves.sync(game.id, client=client, body=MovesRequest(version=0, moves=["nonsense"]))
    assert isinstance(refusal, Problem)
    for move in moves:
        assert move in [legal.move for legal in game.board.legal_moves]
        game = play_moves.sync(game.id, client=client, body=MovesRequest(version=game.version, moves=[move]))
        assert isinstance(game, Game)
    record = get_record.sync(game.id, client=client)
print(refusal.code.value, game.status.value, len(record.log))
