"""Retention, erasure and export of a user's data, and copying and restoring a database."""
