"""What an audit of the database reports."""

from fairdeal.records.findings import Finding


def flaw(code: str, detail: str) -> Finding:
    """A finding about a row as a whole."""
    return Finding(None, None, code, detail)
