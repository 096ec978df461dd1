"""Scenarios are conversations that serve as regression tests. Running them sends no messages and changes no data."""
