"""Sentence embeddings, from a small model on this machine or from an endpoint."""
