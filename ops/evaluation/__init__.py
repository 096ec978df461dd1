"""Measures a desk's routing and retrieval against labelled data."""
