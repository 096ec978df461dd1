"""The database: its tables, and one small repository for each kind of record."""
