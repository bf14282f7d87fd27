"""What every feature runs on: HTTP, the database, and the parts of one worker."""
