"""The three kinds of schema: of a request's body, of its query, and of a reply. Also the schema of an error."""

from typing import Any, NamedTuple, TypeAlias, get_args

from marshmallow import EXCLUDE, Schema
from marshmallow.fields import Field

from fairdeal.common.problems import PROBLEMS
from fairdeal.engine import Reason
from fairdeal.runtime.web import fields

Json: TypeAlias = dict[str, Any]


class RequestBody(Schema):
    """A body, in which an unknown field is an error."""


class Query(Schema):
    class Meta:
        unknown = EXCLUDE


class Reply(Schema):
    """A reply: every field is always there, and more may be added."""

    class Meta:
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: Field[Any]) -> None:
        field_obj.required = True

    @classmethod
    def of(cls, row: object, **given: Any) -> Json:
        """Build the reply. Each field that is not `given` is read from the attribute of `row` that has its name."""
        return {
            name: given[name] if name in given else field.serialize(name, row, accessor=getattr)
            for name, field in cls._declared_fields.items()
        }


class FieldErrorSchema(Reply):
    field = fields.String("A dotted path, such as `deal.seed`.")
    message = fields.String()


class MoveParamsSchema(Reply):
    """With `code` and `reason`, enough to word a refusal in any language. Nothing here depends on a face-down card."""

    card = fields.String(
        "The card to be moved, or its target if that is what is covered or face down.", allow_none=True
    )
    source = fields.String("The pile in which `card` lies face up.", data_key="from", allow_none=True)
    target = fields.String("The pile that `card` was to go to.", data_key="to", allow_none=True)
    other = fields.String("The card that is in the way, or that it would not go on.", allow_none=True)
    choices = fields.list_of(fields.String(), "What an `ambiguous_move` could mean.", allow_none=True)


class ProblemSchema(Reply):
    """An error, as RFC 9457 problem details."""

    type = fields.String("One address per `code`.")
    title = fields.String()
    status = fields.Integer()
    detail = fields.String("What is wrong and what to do, fit to show a player.")
    code = fields.one_of(PROBLEMS, "What a program should branch on.")
    errors = fields.list_of(FieldErrorSchema, "With `invalid_request`.", allow_none=True)
    index = fields.Integer("The refused move's place in `moves`, from 0.", allow_none=True)
    params = fields.nested(MoveParamsSchema, "With `index`: the parts of `detail`.", allow_none=True)
    reason = fields.one_of(get_args(Reason), "With `illegal_move`: the first of these that applies.", allow_none=True)
    version = fields.Integer("With `stale_version`: the game's current version.", allow_none=True)


class Answer(NamedTuple):
    """Describes one successful reply of a route. With no schema and no texts, the reply is 204."""

    description: str
    schema: type[Schema] | None = None
    texts: tuple[str, ...] = ()
    """The media types, such as CSV, in which the reply may also come."""
    status: int | None = None


def created(description: str, schema: type[Schema]) -> Answer:
    return Answer(description, schema, status=201)
