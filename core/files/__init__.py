"""Reads the files that people write, and reports errors by file and line."""
