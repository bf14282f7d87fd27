"""Series: runs of challenges, each with its own rules, clock and boards."""
