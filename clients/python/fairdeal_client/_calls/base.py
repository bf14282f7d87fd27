"""What every group of calls shares."""

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any
from uuid import uuid4

from fairdeal_client._problem import Problem
from fairdeal_client._records import read_receipt
from fairdeal_client._transport import Transport
from fairdeal_client.models import Game


class Calls:
    _api: Transport
    receipts: MutableMapping[str, str]
    nonces: MutableMapping[str, str]

    def _create(self, collection: str, **fields: Any) -> Any:
        return self._api.call("POST", collection, body=fields, headers={"Idempotency-Key": str(uuid4())})

    def _keep(self, game: Game, follows: Game | None = None) -> Game:
        """Keep a game's receipt, unless the one kept already is evidence of a rollback."""
        receipt, kept = game["receipt"], self.receipts.get(game["id"])
        if receipt is None or receipt == kept:
            return game
        if kept is None or (follows and follows["receipt"] == kept) or self._log_has(game, kept):
            self.receipts[game["id"]] = receipt
        return game

    def _log_has(self, game: Game, receipt: str) -> bool:
        """Whether a game's log passes through a receipt. In doubt, it does not."""
        with suppress(Problem):
            claims = read_receipt(receipt, keys=None)
            past = self._api.call("GET", "games", game["id"], query={"at": claims.version})
            return claims.version < game["version"] and past["head"] == claims.head
        return False
