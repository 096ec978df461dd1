"""Finds the intent of a text with rules, then a classifier, then a language model."""
