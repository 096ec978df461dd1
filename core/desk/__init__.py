"""Reads and validates the files that define one business's desk."""
