"""Tools as a desk declares them, in YAML or as Python functions, and their loaders."""
