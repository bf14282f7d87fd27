"""The table of webhooks. Each row records how far through its series' events the webhook has got."""

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, Text

from fairdeal.runtime.storage.columns import Key, column, table

webhooks = table(
    "webhooks",
    column("id", Key, primary_key=True),
    column("series_id", Key, ForeignKey("series.id")),
    column("owner_id", Key, ForeignKey("players.id"), nullable=True),  # null for the operator's webhooks
    # copied from the series at creation, to detect a later change of host
    column("handed_over_at", BigInteger, nullable=True),
    column("url", Text),
    column("types", Text, nullable=True),  # the event types to send, separated by spaces; null for all
    column("created_at", BigInteger),
    column("status", Text),
    column("delivered_seq", BigInteger),
    column("last_error", Text, nullable=True),
    column("failures", Integer),  # consecutive failed deliveries
    column("failing_since", BigInteger, nullable=True),
    column("waiting_since", BigInteger, server_default="0"),  # when `next_try_at` was set
    column("next_try_at", BigInteger),  # during a delivery, the end of the lease
    column("lease", Key, nullable=True),
    Index("webhooks_by_series", "series_id"),
    Index("webhooks_by_owner", "owner_id"),
)
