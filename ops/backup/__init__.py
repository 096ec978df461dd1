"""A desk and its database in one archive, and back."""
