from typing import Any

from marshmallow import Schema, fields, validate

from fairdeal.engine import STATUSES, VARIANTS
from fairdeal.engine.position import PILE_KINDS, STOCK, TABLEAU
from fairdeal.play.games.game import CASUAL, RANKED
from fairdeal.play.players.schemas import PlayerNameSchema
from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Flag, Query, Reply, doc, one_of, timestamp, whole_number

MAX_BATCH = 500
DIFFICULTIES = ("easy", "medium", "hard")
_MAX_INTEGER = 2**31 - 1


def variant(**options: Any) -> fields.String:
    return one_of(VARIANTS, "The game being played.", **options)


def status(**options: Any) -> fields.String:
    return one_of(STATUSES, "How the game stands.", **options)


def score(**options: Any) -> fields.Integer:
    return fields.Integer(metadata=doc("The cards still to be cleared: lower is better, and 0 is a win."), **options)


def difficulty(**options: Any) -> fields.String:
    description = "How often an ordinary player wins the deal without seeing its hidden cards. It implies `winnable`."
    return one_of(DIFFICULTIES, description, allow_none=True, **options)


def rule_options(**options: Any) -> fields.Raw:
    """Return the `options` field. It validates nothing: the engine does, and its errors name the variant's options."""
    description = "The variant's options, as `GET /v1/variants` lists them. A reply has them all."
    return fields.Raw(metadata=doc(description, type="object", additionalProperties={"type": "boolean"}), **options)


def _cards(description: str) -> fields.List[str]:
    return fields.List(fields.String(), metadata=doc(description))


def _unchecked(description: str, **keywords: Any) -> fields.Raw:
    return fields.Raw(allow_none=True, metadata=doc(description, **keywords))


LayoutSchema = Schema.from_dict(
    {pile: _unchecked("Cards, bottom to top.", type="array", items={"type": "string"}) for pile in (*TABLEAU, STOCK)},
    name="LayoutSchema",
)


class ReshuffledSchema(Schema):
    seed = _unchecked("The seed whose face-up cards are dealt.", type="string")
    salt = _unchecked("With the seed, it orders the face-down cards. 1 to 160 of `A-Za-z0-9_:-`.", type="string")


class DealSchema(Schema):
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
    layout = fields.Nested(LayoutSchema, allow_none=True, metadata=doc("Every card as dealt. Only Golf has a `stock`."))
    reshuffled = fields.Nested(
        ReshuffledSchema, allow_none=True, metadata=doc("As an attempt with its own shuffle has.")
    )


class NewGameSchema(Schema):
    variant = variant(required=True)
    options = rule_options(allow_none=True)
    mode = one_of((CASUAL, RANKED), "A ranked game is sealed, counts, and has no undo or hints.", load_default=CASUAL)
    deal = fields.Nested(DealSchema, allow_none=True, metadata=doc("For a casual game; otherwise the server picks."))
    winnable = Flag(load_default=False, metadata=doc("Have the server pick a deal that its solver has won."))
    difficulty = difficulty()


class UndoRequestSchema(Schema):
    version = whole_number(0, _MAX_INTEGER, "The version that the player saw.", required=True)


class _Batch(fields.List[str]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[str | None]:
        if isinstance(value, list):
            self._validate(value)  # Refuse an overlong list before looking at each of its items.
        return super()._deserialize(value, *args, **kwargs)


class MovesRequestSchema(UndoRequestSchema):
    moves = _Batch(
        fields.String(),
        required=True,
        validate=validate.Length(1, MAX_BATCH),
        metadata=doc("From `legal_moves`, or as a player typed them. All are played, or none."),
    )


class GameQuery(Query):
    at = fields.Integer(validate=validate.Range(0, _MAX_INTEGER), metadata=doc("Show the game at this version."))


class LogQuery(PageQuery):
    after = fields.Integer(
        load_default=0, validate=validate.Range(0, _MAX_INTEGER), metadata=doc("Skip up to this `seq`.")
    )


class RecordQuery(Query):
    format = one_of(("json", "text", "csv"), "The signed Record, or a transcript.", load_default="json")


class OptionSchema(Reply):
    name = fields.String()
    default = fields.Boolean()
    description = fields.String()
    replaces = fields.String(metadata=doc("The sentence of `rules` that is untrue when this is not at its default."))
    instead = fields.String(metadata=doc("The sentence that then holds. Where two options replace one, the later's."))


class VariantSchema(Reply):
    id = fields.String()
    name = fields.String()
    rules = fields.String()
    options = fields.List(fields.Nested(OptionSchema))
    has_review = fields.Boolean(metadata=doc("Whether a game that is over can be reviewed."))


class PileSchema(Reply):
    id = fields.String(metadata=doc("`t1` to `t7`, `fc`, `fd`, `fh`, `fs`, `stock` or `waste`."))
    kind = one_of(dict.fromkeys(PILE_KINDS.values()), "How to draw it.")
    hidden = fields.Integer(metadata=doc("How many cards lie face down under `cards`."))
    cards = _cards("The face-up cards, bottom to top, such as `TH`.")


class LegalMoveSchema(Reply):
    move = fields.String(metadata=doc("What to send."))
    card = fields.String(allow_none=True, metadata=doc("Null for `draw`."))
    source = fields.String(data_key="from")
    target = fields.String(data_key="to")


class EffectSchema(Reply):
    seq = fields.Integer(metadata=doc("The log entry that caused it; 0 for the deal."))
    kind = one_of(("move", "turn"), "`turn` takes the top hidden card of `from`, and puts it face up on `to`.")
    cards = _cards("Bottom to top.")
    source = fields.String(data_key="from")
    target = fields.String(data_key="to")


class BoardSchema(Reply):
    piles = fields.List(fields.Nested(PileSchema))
    legal_moves = fields.List(fields.Nested(LegalMoveSchema), metadata=doc("Exactly those that would be accepted."))
    effects = fields.List(fields.Nested(EffectSchema), metadata=doc("What the newest entry, or this batch, did."))
    stalled = fields.Boolean(metadata=doc("Moves are left, but provably none leads anywhere."))
    can_undo = fields.Boolean()
    finishing_moves = fields.List(fields.String(), allow_none=True, metadata=doc("A batch that wins outright."))


class TermsSchema(Reply):
    variant = variant()
    options = rule_options()
    mode = one_of((CASUAL, RANKED), "Whether the game counts.")
    winnable = fields.Boolean(metadata=doc("Whether the server picked a deal that its solver had won."))
    challenge_id = fields.String(allow_none=True)
    challenge_date = fields.String(allow_none=True, metadata={"format": "date"})
    match_id = fields.String(allow_none=True)
    round = fields.Integer(allow_none=True)
    created_at = timestamp("When the game was dealt.")
    deadline = timestamp("When a ranked game expires.", allow_none=True)
    commitment = fields.String(metadata=doc("The hash of the deal."))


class ResultSchema(Reply):
    status = status()
    score = score()
    move_count = fields.Integer(metadata=doc("The moves that stand."))


class ExclusionSchema(Reply):
    by = one_of(("host", "admin", "ban", "dealer"), "`dealer` is whoever put the deal, who may play but is not placed.")
    reason = fields.String(metadata=doc("For `host` and `admin`, their own text."))
    at = timestamp("Since when.")


class GameSchema(TermsSchema, ResultSchema):
    id = fields.String()
    player = fields.Nested(PlayerNameSchema)
    version = fields.Integer(metadata=doc("The length of the log."))
    series_id = fields.String(
        allow_none=True, metadata=doc("Of an attempt. Unless the series is public, only its player and host see it.")
    )
    series_date = fields.String(
        allow_none=True,
        metadata=doc("Of an attempt. Only those at the dailies have a `challenge_date`.", format="date"),
    )
    excluded = fields.Nested(
        ExclusionSchema,
        allow_none=True,
        metadata=doc("Why an attempt is off its board. Until the close, only its player and host see it."),
    )
    updated_at = timestamp("When the newest entry was logged, or else the game dealt.")
    finished_at = timestamp("When the game ended.", allow_none=True)
    sealed = fields.Boolean(metadata=doc("While true, nobody sees the deal, and only the player sees the play."))
    deal = fields.Nested(DealSchema, allow_none=True)
    nonce = fields.String(
        allow_none=True,
        metadata=doc("What the player added to an attempt's own shuffle. Only they see it while the game is sealed."),
    )
    head = fields.String(allow_none=True, metadata=doc("The newest hash of the log's chain."))
    receipt = fields.String(allow_none=True, metadata=doc("The server's signature on this version, as a JWS."))
    board = fields.Nested(BoardSchema, allow_none=True, metadata=doc("Null in lists, and for others while sealed."))


class EntrySchema(Reply):
    seq = fields.Integer(metadata=doc("Counts from 1."))
    at = timestamp("When it was logged.")
    action = fields.String(metadata=doc("A move, `undo`, `resign` or `expire`."))
    hash = fields.String()


class LogEntrySchema(EntrySchema):
    effects = fields.List(fields.Nested(EffectSchema))


class RecordHeaderSchema(TermsSchema):
    game_id = fields.String()
    player_id = fields.String()


class RecordSchema(Reply):
    format = fields.String(metadata=doc("`fairdeal-record/1`, or for a reshuffled deal `fairdeal-record/2`."))
    header = fields.Nested(RecordHeaderSchema)
    deal = fields.Nested(DealSchema)
    log = fields.List(fields.Nested(EntrySchema))
    result = fields.Nested(ResultSchema)
    receipt = fields.String()


VariantPageSchema = page_of(VariantSchema)
GamePageSchema = page_of(GameSchema)
LogEntryPageSchema = page_of(LogEntrySchema)
