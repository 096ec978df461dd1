"""The values that flows collect, read from messages in the forms that people type."""
