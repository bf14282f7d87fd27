from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from fairdeal.runtime.web.paging import PageQuery, page_of
from fairdeal.runtime.web.schemas import Flag, Label, Name, Reply, doc, identifier, timestamp

_SOME = validate.Length(max=200)


class PlayerSearchQuery(PageQuery):
    id = fields.List(identifier("A player's id."), validate=_SOME, metadata=doc("Repeat it to find several."))
    external_id = fields.List(
        Label(),
        validate=_SOME,
        metadata=doc("Repeat it to find several. It finds an erased player only while they are banned."),
    )
    name = Label(metadata=doc("A whole name, in the same case."))
    search = Label(validate=validate.Length(min=1), metadata=doc("Any part of a name, in any case."))

    @validates_schema
    def _asks_for_someone(self, query: dict[str, Any], **_: Any) -> None:
        # If an empty query listed everyone, a mistyped parameter would hand a script the wrong player to ban.
        if not query.keys() & {"id", "external_id", "name", "search"}:
            raise ValidationError("Give id, external_id, name or search.", "id")


class ModerationSchema(Schema):
    name = Name("A new name. It is locked, unless `name_locked` is false.")
    name_locked = Flag(metadata=doc("Whether the player is kept from changing their name."))
    banned = Flag(metadata=doc("Ban the player, or lift the ban."))


class AdminPlayerSchema(Reply):
    id = fields.String()
    name = fields.String(allow_none=True, metadata=doc("Shown here even while banned. Null once erased."))
    external_id = fields.String(allow_none=True, metadata=doc("Null if none was given, or once erased."))
    banned = fields.Boolean()
    name_locked = fields.Boolean()
    created_at = timestamp("When the player signed up.")


AdminPlayerPageSchema = page_of(AdminPlayerSchema)
