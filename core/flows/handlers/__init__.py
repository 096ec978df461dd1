"""The handlers for each kind of step."""
