"""Passages, made ready to be found by their words and by their meaning."""
