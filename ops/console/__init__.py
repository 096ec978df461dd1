"""The staff console and its JSON API."""
