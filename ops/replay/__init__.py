"""Replays a past turn and compares the result with the original."""
