"""A past turn, taken again."""
