"""The table of seals, which challenges and matches share."""

from sqlalchemy import BigInteger, Boolean, Index, Text, false

from fairdeal.runtime.storage.columns import Key, column, table

# One row per challenge or match, with the same id. The contest's deals are secret until `opened` is set.
seals = table(
    "seals",
    column("id", Key, primary_key=True),
    column("ends_at", BigInteger),
    column("opened", Boolean),
    column("kind", Text, server_default="match"),
    column("opened_at", BigInteger, nullable=True),
    column("checked_up_to", Key, server_default=""),
    column("settled", Boolean, server_default=false()),
    Index("seals_unsettled", "settled", "ends_at"),
)
