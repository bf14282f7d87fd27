"""Moves, undo and resignation.

They use optimistic locking: read the game, work out its next state with no lock held, and write only if the version is
unchanged. A request that loses the race starts over, and then proves to be either a retry or stale.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from fairdeal.common.pacing import paced
from fairdeal.common.problems import Problem
from fairdeal.engine import EXPIRE, RESIGN, UNDO, GameOver, Params, Refusal, State, read_move
from fairdeal.play.games.game import MAX_VERSION, RANKED, Game
from fairdeal.play.games.history import read_log_for, state_after
from fairdeal.play.games.lookup import find_game, find_own_game
from fairdeal.play.games.store import LoadedGame, WriteConflict, append, read_entries
from fairdeal.play.games.views import game_view
from fairdeal.runtime.node import Node
from fairdeal.runtime.web import Json


def play_moves(node: Node, game_id: str, player_id: str, version: int, moves: Sequence[str]) -> Json:
    def next_states(found: LoadedGame) -> Sequence[State]:
        if _repeats_moves(node, found.game, version, moves):
            return ()
        _require_turn(found.game, version, len(moves), "playing")
        return _states_after(found.game.state(), moves, sealed=found.sealed)

    return _act(node, game_id, player_id, next_states)


def undo(node: Node, game_id: str, player_id: str, version: int) -> Json:
    def next_states(found: LoadedGame) -> Sequence[State]:
        game = found.game
        if game.mode == RANKED:
            raise Problem("ranked_game", "A move in a ranked game cannot be taken back.")
        if _logged_after(node, game, version, 1) == [UNDO]:
            return ()
        _require_turn(game, version, 1, "playing", "lost")
        try:
            return [state_after(game, read_log_for(node, game, game.player_id)).act(UNDO)]
        except Refusal as refusal:
            raise Problem(refusal.code, str(refusal)) from None

    return _act(node, game_id, player_id, next_states)


def resign(node: Node, game_id: str, player_id: str) -> Json:
    def next_states(found: LoadedGame) -> Sequence[State]:
        return [found.game.state().act(RESIGN)] if found.game.status == "playing" else ()

    return _act(node, game_id, player_id, next_states)


def game_over(game: Game) -> Problem:
    return Problem("game_over", f"The game is already over ({game.status}).")


def _act(node: Node, game_id: str, player_id: str, next_states: Callable[[LoadedGame], Sequence[State]]) -> Json:
    while True:
        found = find_own_game(node, game_id, player_id)
        states = next_states(found)
        with suppress(WriteConflict):
            game = append(node, found.game, states, found.now) if states else found.game
            # Wait on a retried request too, since its first try may have been cut off before the result was counted.
            if game.challenge_id and game.status != "playing":
                node.contests.await_counting(node, game.challenge_id)
            may_have_opened_seal = game.match_id and game.status != "playing"
            found = find_game(node, game_id) if may_have_opened_seal else found._replace(game=game)
            return game_view(found, player_id, states)


def _require_turn(game: Game, version: int, count: int, *statuses: str) -> None:
    if game.status not in statuses:
        raise game_over(game)
    if version != game.version:
        detail = f"The game is at version {game.version}, not {version}. Read it again before you move."
        raise Problem("stale_version", detail, version=game.version)
    if version + count > MAX_VERSION:
        detail = f"A game holds {MAX_VERSION} moves and undos, and has room for {MAX_VERSION - version}."
        raise Problem("log_full", f"{detail} You can resign.")


def _states_after(state: State, moves: Sequence[str], *, sealed: bool) -> list[State]:
    states = []
    for index, typed in enumerate(paced(moves)):
        try:
            before, state = state, state.move(typed)
        except GameOver:
            detail = f"The game would be over after move {index} of this batch. Send only the moves up to there."
            raise _refused(index, Refusal("game_over", detail)) from None
        except Refusal as refusal:
            raise _refused(index, refusal) from None
        # If the batch went on, a refusal of the next move would reveal the turned card without committing any move.
        if sealed and index < len(moves) - 1 and any(effect.kind == "turn" for effect in state.effects):
            detail = f"{state.action} turns a card, so in a sealed game it must be the last move of its batch."
            move = read_move(before.rules, before.position, typed)
            raise _refused(index, Refusal("batch_crosses_reveal", detail, Params(*move)))
        states.append(state)
    return states


def _refused(index: int, refusal: Refusal) -> Problem:
    params = dict(zip(("card", "from", "to", "other", "choices"), refusal.params, strict=True))
    return Problem(refusal.code, str(refusal), index=index, reason=refusal.reason, params=params)


def _logged_after(node: Node, game: Game, version: int, count: int) -> list[str]:
    """Return the `count` actions logged after `version`, or [] if the log is too short."""
    if version + count > game.version:
        return []
    return [entry.action for entry in read_entries(node.db, game.id, version + 1, version + count)]


def _repeats_moves(node: Node, game: Game, version: int, moves: Sequence[str]) -> bool:
    logged = _logged_after(node, game, version, len(moves))
    if not logged or not {UNDO, RESIGN, EXPIRE}.isdisjoint(logged):
        return False
    if logged == list(moves):
        return True
    # The moves may be typed in shorthand, which has to be read against the position at that version.
    state = state_after(game, read_log_for(node, game, game.player_id)[:version])
    with suppress(Refusal):
        for typed, action in zip(paced(moves), logged, strict=True):
            state = state.move(typed)
            if state.action != action:
                return False
        return True
    return False
