"""Code that spans several features: the operator's tools, audits, exports and profiles."""
