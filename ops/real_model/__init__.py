"""Plays the demo's scenarios with a real, and far too weak, language model."""
