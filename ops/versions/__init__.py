"""Stores the versions of a desk and rolls them out."""
