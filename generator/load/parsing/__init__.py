"""A file's bytes to nodes that know their place, or the reason that it cannot be read."""
