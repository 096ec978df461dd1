"""Extracts the values that flows collect from messages, in the forms that people type."""
