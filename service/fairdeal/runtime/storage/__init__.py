"""Tables, connections, transactions and migrations."""
