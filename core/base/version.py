"""The version of Frontdesk."""

__version__ = "0.1.0"
