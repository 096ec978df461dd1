"""Runs the demo's scenarios with a real but very small language model."""
