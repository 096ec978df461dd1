"""Customer memory: notes on the current conversation, and long-term facts, moods and episodes."""
