"""One run of the program: who is playing, and at which game or match."""

import platform
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, cached_property

import click

from fairdeal_client import Client, Problem
from fairdeal_client.models import Game, Match, Player, Variant
from fairdeal_client.terminal.home import Home
from fairdeal_client.terminal.screen import Screen

_DEVICE = f"Terminal on {platform.system()}"


class Session:
    def __init__(
        self, client: Client, home: Home, screen: Screen, server: str, signup_key: str | None, admin_key: str | None
    ) -> None:
        self.home, self.screen, self.server = home, screen, server
        self.anyone = client
        """The client, for reads that need no player."""
        self.game: Game | None = None
        self.match: Match | None = None
        self.series_name = cache(lambda series_id: client.get_series(series_id)["name"])
        self._signup_key, self._admin_key = signup_key, admin_key

    @cached_property
    def player(self) -> Player:
        """The remembered player, or on the first run a new one."""
        with self.home.lock:  # Two first runs at once must not make two players.
            token = self.home.read_token()
            if token is None:
                return self.sign_up(None)
        with self._trying(
            token,
            refusal=self.home.unusable_player(
                "The server does not accept your token: it is unknown, expired, revoked or banned."
            ),
        ):
            player = self.anyone.get_me()
        self.anyone.token = token
        return player

    @cached_property
    def variants(self) -> dict[str, Variant]:
        return {variant["id"]: variant for variant in self.anyone.list_variants()}

    @property
    def client(self) -> Client:
        """The client, signed in."""
        _ = self.player
        return self.anyone

    @contextmanager
    def as_operator(self) -> Iterator[Client]:
        if not self._admin_key:
            raise click.UsageError("This needs the server's admin key, as --admin-key or FAIRDEAL_PLAY_ADMIN_KEY.")
        with self._trying(self._admin_key, refusal="The server does not accept that admin key."):
            yield self.anyone

    def as_host(self) -> AbstractContextManager[Client]:
        """The operator, who is a host of every series, if the admin key was given. Otherwise the player."""
        return self.as_operator() if self._admin_key else nullcontext(self.client)

    def sign_up(self, name: str | None) -> Player:
        with self._trying(self._signup_key, refusal="Signing up here needs the right --signup-key; or use `login`."):
            created = self.anyone.create_player(name, label=_DEVICE)
        return self._become(created, created["token"])

    def sign_in(self, token: str) -> Player:
        with self._trying(token, refusal="The server does not accept that token."):
            player = self.anyone.get_me()
        return self._become(player, token)

    def redeem(self, code: str) -> Player:
        with self._trying(None, refusal="The server does not accept that code."):
            paired = self.anyone.redeem_pairing(code, label=_DEVICE)
        return self._become(paired, paired["token"])

    def latest_game(self) -> Game | None:
        """The game on the table, or else the player's last one here, or else their newest anywhere."""
        if self.game:
            return self.game
        client, player_id = self.client, self.player["id"]
        if game_id := self.home.last_game_id:
            try:
                if (game := client.get_game(game_id))["player"]["id"] == player_id:
                    return game
            except Problem as problem:
                self.screen.complain(f"Your last game cannot be resumed. {problem}")
        newest = next(client.list_player_games(player_id), None)
        return newest and client.get_game(newest["id"])

    def require_game(self) -> Game:
        if self.match and not self.game:
            raise click.ClickException("No round is on the table. Type next to go on with the match.")
        if game := self.latest_game():
            return game
        raise click.ClickException("You have no game yet. Start one with `new`.")

    def require_match(self) -> Match:
        """The match at hand, or else the player's newest, as it stands now."""
        match = self.match or next(self.client.list_player_matches(self.player["id"]), None)
        if match is None:
            raise click.ClickException("You are in no match. Use `quick`, `host` or `join`.")
        return self.client.get_match(match["id"])

    def variant_or_usual(self, variant: str | None) -> str:
        """The variant named, or else that of the latest game, or else the server's first."""
        if variant:
            return variant.lower()
        game = self.latest_game()
        return game["variant"] if game else next(iter(self.variants))

    @contextmanager
    def _trying(self, token: str | None, refusal: str) -> Iterator[None]:
        earlier, self.anyone.token = self.anyone.token, token
        try:
            yield
        except Problem as problem:
            if problem.code == "unauthorized":
                raise click.ClickException(refusal) from None
            raise
        finally:
            self.anyone.token = earlier

    def _become(self, player: Player, token: str) -> Player:
        if set_aside := self.home.write_token(player["id"], token):
            self.screen.say_verbatim(f"The earlier player's file is kept as {set_aside}")
        self.player, self.anyone.token = player, token
        self.game = self.match = None
        return player


pass_session = click.make_pass_decorator(Session)
