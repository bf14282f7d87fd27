from flask import Response

from fairdeal.competition.series.access import READERS, named_challenge
from fairdeal.competition.series.proofs.bundles import bundle
from fairdeal.competition.series.proofs.standings_proofs import place_proof, table_proof
from fairdeal.competition.series.schemas import PeriodQuery, ThisMonthQuery
from fairdeal.competition.series.series import Series
from fairdeal.runtime.node import Node, begin_download
from fairdeal.runtime.routing import Routes
from fairdeal.runtime.web import Answer, Json
from fairdeal.runtime.web.caller import caller, network, this_request, viewer_or_admin
from fairdeal.runtime.web.downloads import NDJSON, compress_download, download
from fairdeal.runtime.web.limits import BUNDLES, PLACES, PROOFS

routes = Routes("series", prefix="/series/<id:series_id>", by=READERS, errors=["sealed", "rate_limited"])


@routes.get(
    "/challenges/<id:date>/bundle",
    Answer("The certificate and deal, each attempt in order of id, then the signed board.", texts=(NDJSON,)),
    Answer("The bundle is still the one that `If-None-Match` names.", status=304),
)
def get_bundle(node: Node, series: Series, date: str) -> Response:
    """Download all that it takes to check a closed challenge

    `fairdeal verify` reads it. It is `busy` until the challenge has its certificate.
    """
    challenge = named_challenge(series, date, {})
    lines, etag = bundle(node, challenge, series.name)
    if this_request().if_none_match.contains_weak(etag):
        response = Response(status=304)
    else:
        begin_download(BUNDLES, viewer_or_admin() or network())
        response = download(lines, f"{series.id}-{challenge.date}.ndjson")
    response.headers.update({"ETag": f'W/"{etag}"', "Vary": "Authorization", "Cache-Control": "private, no-cache"})
    return compress_download(response) if response.is_streamed else response


@routes.get(
    "/standings/bundle",
    Answer("The certificate before the period, each bundle, each row, then the signed table.", texts=(NDJSON,)),
    query=PeriodQuery,
)
def get_table_proof(node: Node, series: Series, query: Json) -> Response:
    """Download all that it takes to check a closed table

    `fairdeal verify` reads it. It is `sealed` until the period's last challenge has closed, and `busy` until the
    table has its `root`. If an exclusion changes the table meanwhile, the download is cut short: repeat it.
    """
    lines = table_proof(node, series, query["period"])
    begin_download(PROOFS, viewer_or_admin() or network())
    return compress_download(download(lines, f"{series.id}-{query['period']}.ndjson"))


@routes.get(
    "/results/<id:player_id>/proof",
    Answer("The certificate before the period, each day, the leaf, then the signed place.", texts=(NDJSON,)),
    query=ThisMonthQuery,
    limit=PLACES,
)
def get_place_proof(node: Node, series: Series, player_id: str, query: Json) -> Response:
    """Download all that it takes to check one player's place in a closed table

    `me` stands for the caller. It is `sealed` until the table is closed, `busy` until the table has its `root`, and
    `not_found` for a player who has no row.
    """
    asker = viewer_or_admin() or network()
    period, player_id = query.get("period") or series.this_month, caller() if player_id == "me" else player_id
    lines = place_proof(node, series, period, player_id, asker)
    return compress_download(download(lines, f"{series.id}-{period}-{player_id}.ndjson"))
