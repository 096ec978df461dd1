"""Work described in desk files: validated chains of steps."""
