"""What a host does: starting and changing a series, admitting members, and looking at how they play."""
