"""Hash chains, signatures and their verification. Nothing here needs Flask or a database."""
