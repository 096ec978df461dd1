"""Agents handle the requests that no flow covers. A model picks each move, and code checks and executes it."""
