"""What a turn works on: the conversation, its tasks and commands, and the services that the turn is given."""
