"""The database layer: connections, tables, repositories, queries and maintenance."""
