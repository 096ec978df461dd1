"""How the desk has done: one set of figures for the command, the dashboard and the digest."""
