"""Learns labels from examples, and gives calibrated chances for a new text. All texts here are folded ones."""
