"""The shapes of replies, which openapi.yaml describes field by field.

Replies stay plain dictionaries, and enumerations plain strings, so what a later server adds passes through.
"""

from typing import Any, TypeAlias

from fairdeal_client._generated import *  # noqa: F403

Options: TypeAlias = dict[str, bool]
KeySet: TypeAlias = dict[str, Any]
"""A JWK Set."""
