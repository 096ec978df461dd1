"""Executes tools: HTTP requests, Python functions, and the small back ends that start with a desk."""
