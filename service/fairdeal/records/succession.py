"""The chain of a series' certificates. Each holds the hash of the one before, so the newest pins them all."""

from collections.abc import Mapping

from fairdeal.engine import Refusal
from fairdeal.records.certificates import certificate_hash, open_certificate
from fairdeal.records.receipts import PublicKeys


def check_chain(series_id: str, by_date: Mapping[str, str], keys: PublicKeys, pinned: str | None) -> None:
    """Raises a Refusal unless these are one unbroken chain from the series' first, and `pinned` is among them."""
    previous = None
    for date, signed in sorted(by_date.items()):
        try:
            certificate = open_certificate(signed, keys)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{date}: {refusal}") from None
        if (certificate["series_id"], certificate["date"]) != (series_id, date):
            raise Refusal("broken_chain", f"The certificate shown for {date} is that of another challenge.")
        if certificate["previous"] != previous:
            detail = "A challenge before it has been changed, added or removed."
            raise Refusal("broken_chain", f"The certificate of {date} does not follow the one before. {detail}")
        previous = certificate_hash(signed)
    if pinned and pinned not in by_date.values():
        date = open_certificate(pinned, None)["date"]
        detail = "That challenge or an earlier one has been rewritten, and the state file holds the proof."
        raise Refusal("broken_chain", f"The server no longer shows the certificate that it signed for {date}. {detail}")
