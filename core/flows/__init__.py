"""Runs flows: the interpreter, the handler of each kind of step, and agents."""
