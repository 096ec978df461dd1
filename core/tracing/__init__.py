"""What a turn did, step by step."""
