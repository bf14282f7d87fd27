from flask import Response

from fairdeal.oversight.exports.lines import export_lines
from fairdeal.play.players.accounts import find_player
from fairdeal.runtime.node import Node, begin_download, current_node
from fairdeal.runtime.routing import PLAYER, Routes
from fairdeal.runtime.web.caller import caller, viewer
from fairdeal.runtime.web.downloads import NDJSON, download
from fairdeal.runtime.web.limits import EXPORTS
from fairdeal.runtime.web.replies import Answer

routes = Routes("exports", tag="players")

EXPORT = Answer("One JSON object a line, whose only key says what it holds.", texts=(NDJSON,))


@routes.get("/me/export", EXPORT, by=PLAYER, errors=["rate_limited"])
def export_me(node: Node) -> Response:
    """Export all that is held about you

    `player` comes first. Then each game, oldest first, is a `record`; or a `game` and its `log` while it is sealed;
    or `damaged` if it fails its receipt. Lines such as `token` and `seat` follow: pass over kinds that you do not
    know. The last line is `end`, and an export without it was cut short.
    """
    return export_reply(caller())


def export_reply(player_id: str) -> Response:
    node = current_node()
    player = find_player(node.db, player_id)
    begin_download(EXPORTS, viewer() or f"operator:{player_id}")
    return download(export_lines(node, player, viewer()), f"fairdeal-{player_id}.ndjson")
