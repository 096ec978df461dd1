"""Learns labels from examples, and gives calibrated probabilities for a new text. All texts here are folded."""
