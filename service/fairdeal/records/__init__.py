"""The proofs: hash chains, signatures and their verification. Nothing here needs Flask or a database."""
