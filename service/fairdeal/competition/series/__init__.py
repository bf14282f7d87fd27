"""Series: runs of challenges. The modules here are what the five rooms below share."""
