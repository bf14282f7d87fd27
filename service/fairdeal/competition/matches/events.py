"""Matches as a topic for event streams."""

from collections.abc import Collection
from functools import partial

import orjson
from sqlalchemy import ColumnElement, Select, select

from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.match import VERSION, find_matches
from fairdeal.competition.matches.tables import matches
from fairdeal.competition.matches.views import match_view
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.web.channels import Snapshot, Topic


def match_topic(node: Node) -> Topic:
    return Topic("match", _changed, partial(_snapshots, node))


def _changed(match_id: ColumnElement[str], seen: ColumnElement[int]) -> Select[str]:
    is_due = ~seals.c.opened & (seals.c.ends_at <= NOW)
    return select(matches.c.id).where(matches.c.id == match_id, seals.c.id == matches.c.id, (seen < VERSION) | is_due)


def _snapshots(node: Node, ids: Collection[str]) -> dict[str, Snapshot]:
    return {
        match.id: Snapshot(match.version, match.seal.settled, orjson.dumps(match_view(match)))
        for match in find_matches(node, ids)
    }
