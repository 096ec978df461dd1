"""The agent itself: text, routing, dialogue, replies and tracing, and the Protocols it needs from outside."""
