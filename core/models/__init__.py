"""Calls to language models. Models are optional, and their output is never trusted."""
