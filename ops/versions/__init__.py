"""Stored versions of a desk, and rolling one out."""
