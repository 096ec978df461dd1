"""Answers that stand on the desk's documents."""
