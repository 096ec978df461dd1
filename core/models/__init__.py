"""Language models: optional, and never trusted."""
