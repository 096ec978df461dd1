"""From a message to commands, and from commands to what the desk does."""
