"""Where the staff's actions come in, from a chat tool or the console."""
