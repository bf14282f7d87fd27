"""The shapes of replies, which openapi.yaml describes field by field.

Replies stay plain dictionaries, and enumerations plain strings, so what a later server adds passes through.
"""

from typing import Any, NamedTuple, TypeAlias

from fairdeal_client._generated import *  # noqa: F403
from fairdeal_client._generated import Record

Options: TypeAlias = dict[str, bool]
KeySet: TypeAlias = dict[str, Any]
"""A JWK Set."""


class CheckedBundle(NamedTuple):
    """What `Client.verify_bundle` found."""

    certificate: dict[str, Any]
    """Its claims."""
    exclusions: list[dict[str, str]]
    """From the signed board, each as `{game_id, by, reason, at}`."""
    record: Record | None
    """That of the game that was asked after."""
