from flask import Response

from fairdeal.competition.series import access
from fairdeal.competition.series.proofs.bundles import bundle
from fairdeal.competition.series.proofs.table_proofs import table_proof
from fairdeal.competition.series.schemas import PeriodQuery
from fairdeal.runtime.node import begin_download, current_node
from fairdeal.runtime.web.caller import network, viewer_or_admin
from fairdeal.runtime.web.downloads import NDJSON, compress_download, download
from fairdeal.runtime.web.limits import BUNDLES, PROOFS
from fairdeal.runtime.web.replies import Json
from fairdeal.runtime.web.routing import Answer, Routes

routes = Routes("proofs", tag="series")

_PATH = "/series/<id:series_id>"


@routes.operation(
    "GET",
    f"{_PATH}/challenges/<id:date>/bundle",
    {200: Answer("The certificate and deal, each attempt in order of id, then the signed board.", texts=(NDJSON,))},
    errors=["not_a_member", "sealed", "rate_limited"],
)
def get_bundle(series_id: str, date: str) -> Response:
    """Download all that it takes to check a closed challenge

    `fairdeal verify` reads it. It is `busy` until the challenge has its certificate.
    """
    node, challenge = current_node(), access.named_challenge(access.entered_series(series_id), date, {})
    lines = bundle(node, challenge)
    begin_download(BUNDLES, viewer_or_admin() or network())
    return compress_download(download(lines, f"{series_id}-{challenge.date}.ndjson"))


@routes.operation(
    "GET",
    f"{_PATH}/standings/bundle",
    {200: Answer("The certificate before the period, each bundle, each row, then the signed table.", texts=(NDJSON,))},
    query=PeriodQuery,
    errors=["not_a_member", "sealed", "rate_limited"],
)
def get_table_proof(series_id: str, query: Json) -> Response:
    """Download all that it takes to check a closed table

    `fairdeal verify` reads it. It is `sealed` until the period's last challenge has closed, and `busy` until each has
    its certificate. If an exclusion changes the table meanwhile, the download is cut short: repeat it.
    """
    node = current_node()
    lines = table_proof(node, access.entered_series(series_id), query["period"])
    begin_download(PROOFS, viewer_or_admin() or network())
    return compress_download(download(lines, f"{series_id}-{query['period']}.ndjson"))
