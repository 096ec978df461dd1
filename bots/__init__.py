"""The entry points: the command line, the code that wires the parts together, and the bundled desks."""
