"""Flows are the validated sequences of steps that a desk's files describe."""
