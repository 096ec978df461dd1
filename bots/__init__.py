"""What starts: the command line, the wiring of the parts, and the bundled desks."""
