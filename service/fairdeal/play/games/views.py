"""What each viewer may see of a game. Any code that shows a deal, board or log must check here first.

A game is *sealed* while its deal is secret: until its challenge or match ends, or a lone ranked game is over.
"""

from collections.abc import Iterable, Sequence

from fairdeal.common.problems import Problem
from fairdeal.common.times import format_optional_time, format_time
from fairdeal.engine import Effect, State
from fairdeal.engine.position import PILE_KINDS
from fairdeal.play.games.game import CASUAL, MAX_VERSION, Game
from fairdeal.play.games.store import LoadedGame
from fairdeal.records.attempts import nonce_of
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caller import OPERATOR


def may_see_play(found: LoadedGame, viewer_id: str | None) -> bool:
    """Return whether a viewer may see the board, log, head (the log's newest hash) and receipt.

    When players share a deal, one player's board reveals another's hidden cards. Even two successive heads would let a
    viewer work out the move between them.
    """
    return viewer_id == found.game.player_id or not found.sealed


def require_play_visible(found: LoadedGame, viewer_id: str | None) -> None:
    if not may_see_play(found, viewer_id):
        raise Problem("sealed", f"Only its player may see this game's moves {_until(found.game)}.")


def require_unsealed(found: LoadedGame) -> None:
    if found.sealed:
        raise Problem("sealed", f"This would show the deal, which is sealed {_until(found.game)}.")


def _until(game: Game) -> str:
    return f"until {'its challenge closes' if game.challenge_id else 'its match ends' if game.match_id else 'it ends'}"


def summary_view(found: LoadedGame, viewer_id: str | None) -> Json:
    """Return a game's JSON for one viewer, without the board."""
    game, sealed, visible = found.game, found.sealed, may_see_play(found, viewer_id)
    hosts = (found.series_host_id, *(found.series_cohost_ids or "").split(), OPERATOR)
    is_insider = viewer_id is not None and viewer_id in (game.player_id, *hosts)
    is_listed = found.series_is_public or game.challenge_date is not None  # A private series' id is a secret.
    return {
        "id": game.id,
        "player": {"id": game.player_id, "name": found.name_shown_to(viewer_id)},
        "variant": game.variant,
        "options": dict(game.rules.options),
        "mode": game.mode,
        "winnable": game.winnable,
        "challenge_id": game.challenge_id,
        "challenge_date": game.challenge_date,
        "series_id": found.series_id if is_insider or is_listed else None,
        "series_date": found.series_date,
        "excluded": found.exclusion if is_insider or not sealed else None,
        "match_id": game.match_id,
        "round": game.round,
        "status": game.status,
        "version": game.version,
        "move_count": game.move_count,
        "score": game.score,
        "created_at": format_time(game.created_at),
        "updated_at": format_time(game.updated_at),
        "finished_at": format_optional_time(game.finished_at),
        "deadline": format_optional_time(game.deadline),
        "sealed": sealed,
        "commitment": game.commitment,
        "deal": None if sealed else game.read_deal(),
        "nonce": nonce_of(game.read_deal()) if visible and game.challenge_id else None,
        "head": game.head if visible else None,
        "receipt": game.receipt if visible else None,
        "board": None,
    }


def game_view(found: LoadedGame, viewer_id: str | None, states: Sequence[State] = ()) -> Json:
    """Return a game's JSON with its board, if the viewer may see that.

    Pass `states` after a batch of moves, so that the board lists the effects of every move in the batch.
    """
    view = summary_view(found, viewer_id)
    if may_see_play(found, viewer_id):
        view["board"] = _board(found.game, states or [found.game.state()])
    return view


def past_view(found: LoadedGame, past: Game, viewer_id: str | None) -> Json:
    """Return the JSON of a game at an older version. Access depends on whether the game is sealed now, not then."""
    require_play_visible(found, viewer_id)
    return {
        **summary_view(found, viewer_id),
        **{name: getattr(past, name) for name in ("status", "version", "move_count", "score", "head")},
        "updated_at": format_time(past.updated_at),
        "finished_at": format_optional_time(past.finished_at),
        "receipt": None,
        "board": _board(past, [past.state()]),
    }


def effects_view(seq: int, effects: Iterable[Effect]) -> list[Json]:
    return [{"seq": seq, "kind": kind, "cards": cards, "from": source, "to": to} for kind, cards, source, to in effects]


def _board(game: Game, states: Sequence[State]) -> Json:
    rules, position = states[-1].rules, states[-1].position
    room = MAX_VERSION - game.version
    can_move = game.status == "playing" and room > 0
    finishing = rules.finishing_moves(position) if can_move else None
    return {
        "piles": [
            {"id": pile_id, "kind": PILE_KINDS[pile_id], "hidden": len(down), "cards": up}
            for pile_id, (down, up) in position.items()
        ],
        "legal_moves": [
            {"move": str(move), "card": move.card, "from": move.source, "to": move.target}
            for move in (rules.legal_moves(position) if can_move else ())
        ],
        "effects": [
            effect
            for seq, state in enumerate(states, start=game.version - len(states) + 1)
            for effect in effects_view(seq, state.effects)
        ],
        "stalled": can_move and rules.is_stalled(position),
        "can_undo": game.mode == CASUAL and game.status in ("playing", "lost") and game.move_count > 0 and room > 0,
        "finishing_moves": [str(move) for move in finishing] if finishing and len(finishing) <= room else None,
    }
