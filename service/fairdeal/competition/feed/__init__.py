"""A series' feed of events, and the webhooks that post those events to the host's own site."""
