"""What challenges and matches share."""

from sqlalchemy import BigInteger, Boolean, Table

from fairdeal.storage.tables.base import Key, column, metadata

# A seal hides the deals of one challenge or match, whose id it shares, and is the lock for changing it.
seals = Table(
    "seals",
    metadata,
    column("id", Key, primary_key=True),
    column("opens_at", BigInteger),
    column("opened", Boolean),
)
