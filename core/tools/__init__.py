"""Tools let a desk read and change outside systems. Each call is checked, cached and recorded here."""
