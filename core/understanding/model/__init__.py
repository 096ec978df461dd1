"""Reads a message with a language model, in one call."""
