"""Backs up a desk and its database to one archive, and restores them from it."""
