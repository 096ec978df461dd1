"""Regression conversations, run where nothing is sent or changed."""
