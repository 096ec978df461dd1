"""Reading what has changed among the files and web pages of a desk."""
