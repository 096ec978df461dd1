"""The ways in which an agent goes about a request. They share `Work`, and all that acts on it."""
