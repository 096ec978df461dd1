"""Checks of a desk and of what it connects to."""
