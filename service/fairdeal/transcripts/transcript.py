"""A history that a person or another program wrote, which is read more leniently than a signed record."""

from contextlib import suppress
from dataclasses import dataclass, replace

from fairdeal.engine import Refusal, State, rules_for
from fairdeal.engine.cards import ACE, RANK
from fairdeal.engine.notation import parse_move
from fairdeal.engine.position import FOUNDATION_OF
from fairdeal.records.findings import Finding
from fairdeal.records.histories import Action, History
from fairdeal.records.verifier import verify


@dataclass(frozen=True)
class Transcript(History):
    options_assumed: bool = False
    """Whether the file names no options, so that the defaults are assumed and may be wrong."""

    def excuse(self, state: State, action: Action) -> Finding | None:
        """Return a warning, which skips the action, if it moves an ace that has gone to its foundation by itself."""
        if not state.rules.options.get("auto_aces") or not _is_open(state):
            return None
        try:
            card, target, onto = parse_move(" ".join(action.text.split()))
        except Refusal:
            return None
        if card is None or RANK[card] != ACE or onto:
            return None
        foundation = FOUNDATION_OF[card[1]]
        if state.position.locate(card) != foundation or target not in (None, foundation):
            return None
        detail = f"{card} had already gone to its foundation by itself, so this move was skipped."
        return Finding(None, action.line, "ace_already_played", detail)

    def advice(self, state: State, action: Action) -> str:
        """Return a hint that names an option under which the refused move is legal, or "".

        If several options would do, the hint names the one under which the most actions verify.
        """
        if not self.options_assumed or action.refusal or not _is_open(state):
            return ""
        fitting = {}
        for option in state.rules.known_options:
            other_rules = rules_for(state.rules.variant, {option.name: not option.default})
            with suppress(Refusal):
                replace(state, rules=other_rules, status="playing").move(action.text)
                setting = f"{option.name}={str(not option.default).lower()}"
                fitting[setting] = replace(self, rules=other_rules, options_assumed=False)
        if not fitting:
            return ""
        setting = max(fitting, key=lambda one: verify(fitting[one], keys=None).checked)
        return f" The move is legal with {setting}: if the game was played that way, name it under Options."


def _is_open(state: State) -> bool:
    """Return whether more moves may follow. A lost game counts, since another program may not have declared it lost."""
    return state.status in ("playing", "lost")
