"""Support for running several processes on one PostgreSQL database."""
