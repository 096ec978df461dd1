"""Runs a desk's tools, once the customer's identity and everyone's consent have been checked."""
