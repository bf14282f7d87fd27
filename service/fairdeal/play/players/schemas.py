from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, validate

from fairdeal.common.problems import invalid
from fairdeal.runtime.web import Json, Reply, RequestBody, fields

_TOKEN = "Send it as `Authorization: Bearer <token>`. It is shown this once."
_NEW_NAME = "In any script; made up if not given, and ignored if the player exists."
_TEN_YEARS = 10 * 366 * 24 * 3600


def _token_expiry() -> fields.String:
    return fields.Timestamp("When the token stops working; null if it never does.", allow_none=True)


class _NameIfNew(fields.Name):
    """A name that must be valid only if the player is new, since a site sends its user's name at every sign-in.

    A bad name loads as a Problem, which `accounts.sign_in` raises if it makes a player.
    """

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> Any:
        try:
            return super()._deserialize(value, attr, data, **kwargs)
        except ValidationError as error:
            if isinstance(value, str) and data and (data.get("external_id") or data.get("id_token")):
                return invalid("name", error.args[0])
            raise


class _LabelledSchema(RequestBody):
    label = fields.Name(
        "What the player's list of tokens calls this one, such as its device.", longest=80, allow_none=True
    )


class TokenRequestSchema(_LabelledSchema):
    expires_in_s = fields.whole_number(
        1, _TEN_YEARS, "How long the token lasts; for good if not given. None outlives its maker.", allow_none=True
    )


class NewPlayerSchema(TokenRequestSchema):
    name = _NameIfNew(_NEW_NAME, allow_none=True)
    external_id = fields.Label(
        "Your own site's id for this user. Needs the sign-up key as the bearer token.",
        allow_none=True,
        validate=validate.Length(1, 255),
    )


class SignInSchema(_LabelledSchema):
    id_token = fields.String("An OpenID Connect ID token from the site's own log-in.", required=True)
    name = _NameIfNew(_NEW_NAME, allow_none=True)


class PlayerChangeSchema(RequestBody):
    name = fields.Name("In any script.")


class PlayerNameSchema(Reply):
    id = fields.String()
    name = fields.String("The player's own text, and not unique. Null if erased or banned.", allow_none=True)


def named(row: Any) -> Json:
    """Return the PlayerName of a row that has a `player_id` and a `name`."""
    return {"id": row.player_id, "name": row.name}


class PublicPlayerSchema(PlayerNameSchema):
    created_at = fields.Timestamp("When the player signed up.")


class PlayerSchema(PublicPlayerSchema):
    name_locked = fields.Boolean("Whether the operator keeps the player from changing their name.")
    expires_at = _token_expiry()


class SignedInPlayerSchema(PlayerSchema):
    token = fields.String(_TOKEN)


class TokenSchema(Reply):
    id = fields.String()
    label = fields.String("As it was given, such as `Firefox on Linux`.", allow_none=True)
    created_at = fields.Timestamp("When the token was made.")
    expires_at = _token_expiry()
    current = fields.Boolean("Whether this request was made with it.")


class NewTokenSchema(Reply):
    id = fields.String()
    label = fields.String(allow_none=True)
    token = fields.String(_TOKEN)
    expires_at = _token_expiry()


class PairingSchema(Reply):
    code = fields.String("Twelve letters and digits in groups of four, to type on the other device.")
    expires_at = fields.Timestamp("In 10 minutes, or when the token that made it expires if that is sooner.")


class PairingCodeSchema(_LabelledSchema):
    code = fields.String(
        "As typed: case, spaces, hyphens and look-alikes such as `O` for `0` do not matter.",
        required=True,
        validate=validate.Length(max=200),
    )
