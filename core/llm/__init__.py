"""Calls to language models: building a prompt under a cap, validating the answer, and counting the cost."""
