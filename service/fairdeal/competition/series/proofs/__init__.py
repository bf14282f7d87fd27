"""What lets anyone check a closed challenge or a closed table without trusting the server."""
