"""Reads a message with no model: by the values in it, a few cue words, and the classifiers."""
