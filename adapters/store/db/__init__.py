"""Database connections, the reader and writer threads, migrations and column types."""
