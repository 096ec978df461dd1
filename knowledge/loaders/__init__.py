"""Reads the files and web pages of a desk that have changed since the last sync."""
