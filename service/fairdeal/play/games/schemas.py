from typing import Any

from marshmallow import validate
from marshmallow.fields import List

from fairdeal.common.problems import Problem
from fairdeal.engine import STATUSES, VARIANTS
from fairdeal.engine.position import PILE_KINDS, STOCK, TABLEAU
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web import Query, Reply, RequestBody, fields
from fairdeal.runtime.web.paging import PageQuery

MAX_BATCH = 500
DIFFICULTIES = ("easy", "medium", "hard")
_MAX_INTEGER = 2**31 - 1


def variant(**options: Any) -> fields.String:
    return fields.one_of(VARIANTS, "The game being played.", **options)


def known_variant(name: str) -> str:
    """Return the variant that a path names, or raise `not_found`."""
    if name not in VARIANTS:
        raise Problem("not_found", f"There is no such variant; choose {' or '.join(VARIANTS)}.")
    return name


def status(**options: Any) -> fields.String:
    return fields.one_of(STATUSES, "How the game stands.", **options)


def score(**options: Any) -> fields.Integer:
    return fields.Integer("The cards still to be cleared: lower is better, and 0 is a win.", **options)


def difficulty(**options: Any) -> fields.String:
    description = "How often an ordinary player wins the deal without seeing its hidden cards. It implies `winnable`."
    return fields.one_of(DIFFICULTIES, description, allow_none=True, **options)


def rule_options(**options: Any) -> fields.Unchecked:
    """Return the `options` field. It validates nothing: the engine does, and its errors name the variant's options."""
    description = "The variant's options, as `GET /v1/variants` lists them. A reply has them all."
    return fields.Unchecked(
        description, spec={"type": "object", "additionalProperties": {"type": "boolean"}}, **options
    )


def _unchecked(description: str, **keywords: Any) -> fields.Unchecked:
    return fields.Unchecked(description, allow_none=True, spec=keywords)


LayoutSchema = RequestBody.from_dict(
    {pile: _unchecked("Cards, bottom to top.", type="array", items={"type": "string"}) for pile in (*TABLEAU, STOCK)},
    name="LayoutSchema",
)


class ReshuffledSchema(RequestBody):
    seed = _unchecked("The seed whose face-up cards are dealt.", type="string")
    salt = _unchecked("With the seed, it orders the face-down cards. 1 to 160 of `A-Za-z0-9_:-`.", type="string")


class DealSchema(RequestBody):
    """Exactly one of these. `seed`, `pysol` and `kpat` also take an integer below 2^53. A reply has no `kpat`."""

    seed = _unchecked("Any text of 1 to 128 printable characters.", type="string")
    pysol = _unchecked(
        "The number of a PySolFC game, of 1 to 20 digits, or as it is typed there: `#24`, `12345-67890`, `ms24`. "
        "It comes back as its digits, or from `ms32000` up as its `layout`.",
        type="string",
    )
    kpat = _unchecked(
        "The number of a KPat deal, 1 to 2147483647. It comes back as its `layout`.", type="string", writeOnly=True
    )
    layout = fields.nested(LayoutSchema, "Every card as dealt. Only Golf has a `stock`.", allow_none=True)
    reshuffled = fields.nested(ReshuffledSchema, "As an attempt with its own shuffle has.", allow_none=True)


class NewGameSchema(RequestBody):
    variant = variant(required=True)
    options = rule_options(allow_none=True)
    mode = fields.one_of(
        (CASUAL, RANKED), "A ranked game is sealed, counts, and has no undo or hints.", load_default=CASUAL
    )
    deal = fields.nested(DealSchema, "For a casual game; otherwise the server picks.", allow_none=True)
    winnable = fields.Flag("Have the server pick a deal that its solver has won.", load_default=False)
    difficulty = difficulty()


class UndoRequestSchema(RequestBody):
    version = fields.whole_number(0, _MAX_INTEGER, "The version that the player saw.", required=True)


class _Batch(List[str]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[str | None]:
        if isinstance(value, list):
            self._validate(value)  # Refuse an overlong list before looking at each of its items.
        return super()._deserialize(value, *args, **kwargs)


class MovesRequestSchema(UndoRequestSchema):
    moves = _Batch(
        fields.String(),
        required=True,
        validate=validate.Length(1, MAX_BATCH),
        metadata={"description": "From `legal_moves`, or as a player typed them. All are played, or none."},
    )


class GameQuery(Query):
    at = fields.whole_number(0, _MAX_INTEGER, "Show the game at this version.", strict=False)


class LogQuery(PageQuery):
    after = fields.whole_number(0, _MAX_INTEGER, "Skip up to this `seq`.", strict=False, load_default=0)


class RecordQuery(Query):
    format = fields.one_of(("json", "text", "csv"), "The signed Record, or a transcript.", load_default="json")


class OptionSchema(Reply):
    name = fields.String()
    default = fields.Boolean()
    description = fields.String()
    replaces = fields.String("The sentence of `rules` that is untrue when this is not at its default.")
    instead = fields.String("The sentence that then holds. Where two options replace one, the later's.")


class VariantSchema(Reply):
    id = fields.String()
    name = fields.String()
    rules = fields.String()
    options = fields.list_of(OptionSchema)
    has_review = fields.Boolean("Whether a game that is over can be reviewed.")


class PileSchema(Reply):
    id = fields.String("`t1` to `t7`, `fc`, `fd`, `fh`, `fs`, `stock` or `waste`.")
    kind = fields.one_of(dict.fromkeys(PILE_KINDS.values()), "How to draw it.")
    hidden = fields.Integer("How many cards lie face down under `cards`.")
    cards = fields.list_of(fields.String(), "The face-up cards, bottom to top, such as `TH`.")


class LegalMoveSchema(Reply):
    move = fields.String("What to send.")
    card = fields.String("Null for `draw`.", allow_none=True)
    source = fields.String(data_key="from")
    target = fields.String(data_key="to")


class EffectSchema(Reply):
    seq = fields.Integer("The log entry that caused it; 0 for the deal.")
    kind = fields.one_of(("move", "turn"), "`turn` takes the top hidden card of `from`, and puts it face up on `to`.")
    cards = fields.list_of(fields.String(), "Bottom to top.")
    source = fields.String(data_key="from")
    target = fields.String(data_key="to")


class BoardSchema(Reply):
    piles = fields.list_of(PileSchema)
    legal_moves = fields.list_of(LegalMoveSchema, "Exactly those that would be accepted.")
    effects = fields.list_of(EffectSchema, "What the newest entry, or this batch, did.")
    stalled = fields.Boolean("Moves are left, but provably none leads anywhere.")
    can_undo = fields.Boolean()
    finishing_moves = fields.list_of(fields.String(), "A batch that wins outright.", allow_none=True)


class TermsSchema(Reply):
    variant = variant()
    options = rule_options()
    mode = fields.one_of((CASUAL, RANKED), "Whether the game counts.")
    winnable = fields.Boolean("Whether the server picked a deal that its solver had won.")
    challenge_id = fields.String(allow_none=True)
    challenge_date = fields.String(allow_none=True, spec={"format": "date"})
    match_id = fields.String(allow_none=True)
    round = fields.Integer(allow_none=True)
    created_at = fields.Timestamp("When the game was dealt.")
    deadline = fields.Timestamp("When a ranked game expires.", allow_none=True)
    commitment = fields.String("The hash of the deal.")


class ResultSchema(Reply):
    status = status()
    score = score()
    move_count = fields.Integer("The moves that stand.")


class ExclusionSchema(Reply):
    by = fields.one_of(
        ("host", "admin", "ban", "dealer"), "`dealer` is whoever put the deal, who may play but is not placed."
    )
    reason = fields.String("For `host` and `admin`, their own text.")
    at = fields.Timestamp("Since when.")


class GameSchema(TermsSchema, ResultSchema):
    id = fields.String()
    player = fields.nested(PlayerNameSchema)
    version = fields.Integer("The length of the log.")
    series_id = fields.String(
        "Of an attempt. Unless the series is public, only its player and host see it.", allow_none=True
    )
    series_date = fields.String(
        "Of an attempt. Only those at the dailies have a `challenge_date`.", allow_none=True, spec={"format": "date"}
    )
    excluded = fields.nested(
        ExclusionSchema,
        "Why an attempt is off its board. Until the close, only its player and host see it.",
        allow_none=True,
    )
    updated_at = fields.Timestamp("When the newest entry was logged, or else the game dealt.")
    finished_at = fields.Timestamp("When the game ended.", allow_none=True)
    sealed = fields.Boolean("While true, nobody sees the deal, and only the player sees the play.")
    deal = fields.nested(DealSchema, allow_none=True)
    nonce = fields.String(
        "What the player added to an attempt's own shuffle. Only they see it while the game is sealed.", allow_none=True
    )
    head = fields.String("The newest hash of the log's chain.", allow_none=True)
    receipt = fields.String("The server's signature on this version, as a JWS.", allow_none=True)
    board = fields.nested(BoardSchema, "Null in lists, and for others while sealed.", allow_none=True)


class EntrySchema(Reply):
    seq = fields.Integer("Counts from 1.")
    at = fields.Timestamp("When it was logged.")
    action = fields.String("A move, `undo`, `resign` or `expire`.")
    hash = fields.String()


class LogEntrySchema(EntrySchema):
    effects = fields.list_of(EffectSchema)


class RecordHeaderSchema(TermsSchema):
    game_id = fields.String()
    player_id = fields.String()


class RecordSchema(Reply):
    format = fields.String("`fairdeal-record/1`, or for a reshuffled deal `fairdeal-record/2`.")
    header = fields.nested(RecordHeaderSchema)
    deal = fields.nested(DealSchema)
    log = fields.list_of(EntrySchema)
    result = fields.nested(ResultSchema)
    receipt = fields.String()
