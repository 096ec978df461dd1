"""Flows and their steps as a desk declares them, and their loaders."""
