"""Converts the Markdown of replies into styled text that chat platforms can show."""
