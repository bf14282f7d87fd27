"""Verifies the files that hold many records, a line at a time: bundles, proofs of a table or a place, and exports."""
