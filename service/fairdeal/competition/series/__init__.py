"""A series is a recurring run of challenges, such as a daily deal. The modules here are shared by its subpackages."""
