"""What reaches across features: the operator's tools, audits, exports and profiles."""
