"""One business's files, read and checked."""
