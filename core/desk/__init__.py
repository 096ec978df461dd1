"""Everything that a desk's files declare, and the loaders that read and check those files."""
