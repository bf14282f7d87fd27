"""The chain of a series' certificates. Each holds the hash of the one before, so the newest pins them all."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from fairdeal.engine import Refusal
from fairdeal.records.certificates import Certificate, certificate_hash, open_certificate
from fairdeal.records.findings import Finding
from fairdeal.records.receipts import PublicKeys, unless_revoked


def check_chain(series_id: str, by_date: Mapping[str, str], keys: PublicKeys) -> None:
    """Raises a Refusal unless these are one unbroken chain from the series' first.

    A certificate under a revoked key passes, and proves nothing until a later one, or its bundle, has been verified.
    """
    previous = None
    for date, signed in sorted(by_date.items()):
        try:
            certificate = open_certificate(signed, unless_revoked(keys, signed))
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{date}: {refusal}") from None
        if (certificate["series_id"], certificate["date"]) != (series_id, date):
            raise Refusal("broken_chain", f"The certificate shown for {date} is that of another challenge.")
        if certificate["previous"] != previous:
            detail = "A challenge before it has been changed, added or removed."
            raise Refusal("broken_chain", f"The certificate of {date} does not follow the one before. {detail}")
        previous = certificate_hash(signed)


def find_gaps(signed_certificates: Iterable[str]) -> Iterator[tuple[str, Finding]]:
    """Each certificate whose predecessor is missing from among the others, with a warning. All are checked already."""
    chain = sorted(((open_certificate(signed, None), signed) for signed in set(signed_certificates)), key=_place)
    for (earlier, signed), (later, signed_later) in pairwise(chain):
        if earlier["series_id"] == later["series_id"] and later["previous"] != certificate_hash(signed):
            between = f"between {earlier['date']} and {later['date']}"
            detail = f"Series {later['series_id']} had a challenge {between}, whose bundle is not here."
            yield signed_later, Finding(None, None, "gap", detail)


def _place(link: tuple[Certificate, str]) -> tuple[str, str]:
    return link[0]["series_id"], link[0]["date"]
