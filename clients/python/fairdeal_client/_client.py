from collections.abc import MutableMapping, Sequence
from typing import Self

from fairdeal_client._calls.admin import AdminCalls
from fairdeal_client._calls.challenges import ChallengeCalls
from fairdeal_client._calls.feed import FeedCalls
from fairdeal_client._calls.games import GameCalls
from fairdeal_client._calls.matches import MatchCalls
from fairdeal_client._calls.players import PlayerCalls
from fairdeal_client._calls.series import SeriesCalls
from fairdeal_client._nodes import Nodes
from fairdeal_client._transport import Transport


class Client(PlayerCalls, GameCalls, SeriesCalls, ChallengeCalls, FeedCalls, MatchCalls, AdminCalls):
    """A stranger at a Fairdeal service or, with a token, a player. Any call may raise a Problem.

    `url` is the service's address, or those of several of its nodes. A call that meets a temporary failure is
    retried, where that is safe, for `patience` seconds. `receipts` is where to keep each game's latest receipt, and
    `nonces` where to keep, for an attempt with its own shuffle, its challenge's commitment and the nonce that was sent.
    """

    def __init__(
        self,
        url: str | Sequence[str],
        token: str | None = None,
        *,
        receipts: MutableMapping[str, str] | None = None,
        nonces: MutableMapping[str, str] | None = None,
        patience: float = 30,
    ) -> None:
        self._nodes = Nodes([url] if isinstance(url, str) else url)
        self._api = Transport(self._nodes, patience)
        self.token = token
        self.receipts = {} if receipts is None else receipts
        self.nonces = {} if nonces is None else nonces

    @property
    def token(self) -> str | None:
        return self._nodes.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._nodes.token = token

    def close(self) -> None:
        self._nodes.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
