"""Event streams: `sse` sends them, `channels` shares a state between them, and `watcher` polls for changes."""
