from marshmallow import Schema, fields, validate

from fairdeal.web.names import Name
from fairdeal.web.paging import page_of
from fairdeal.web.schemas import Label, Reply, doc, timestamp

_TOKEN = doc("Send it as `Authorization: Bearer <token>`. It is shown this once.")


class NewPlayerSchema(Schema):
    name = Name("In any script; made up if not given.", allow_none=True)
    external_id = Label(
        allow_none=True,
        validate=validate.Length(1, 255),
        metadata=doc("Your own site's id for this user. Needs the sign-up key as the bearer token."),
    )


class PlayerChangeSchema(Schema):
    name = Name("In any script.")


class PlayerNameSchema(Reply):
    id = fields.String()
    name = fields.String(allow_none=True, metadata=doc("The player's own text, and not unique. Null once erased."))


class PlayerSchema(PlayerNameSchema):
    created_at = timestamp("When the player signed up.")


class SignedInPlayerSchema(PlayerSchema):
    token = fields.String(metadata=_TOKEN)


class TokenSchema(Reply):
    id = fields.String()
    created_at = timestamp("When the token was made.")
    current = fields.Boolean(metadata=doc("Whether this request was made with it."))


class NewTokenSchema(Reply):
    id = fields.String()
    token = fields.String(metadata=_TOKEN)


TokenPageSchema = page_of(TokenSchema)
