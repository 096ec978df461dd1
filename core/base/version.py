"""The version of Frontdesk."""

__version__ = "0.2.0"
