"""The reference client of Fairdeal, a REST service for solitaire.

    with Client("http://127.0.0.1:8000") as client:
        client.token = client.create_player("Ada")["token"]
        game = client.create_game("golf")
        game = client.play_moves(game, "draw")

These names and the types in `fairdeal_client.models` are public. Nothing else is.
"""

from fairdeal_client._client import Client
from fairdeal_client._problem import Problem

__all__ = ["Client", "Problem"]
__version__ = "2.0.0"
