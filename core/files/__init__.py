"""Reading the files that people write, with mistakes named by file and line."""
