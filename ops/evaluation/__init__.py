"""Measuring a desk against labelled rows and scenarios."""
