"""Builds each prompt from blocks of text, chosen by importance to fit a token cap."""
