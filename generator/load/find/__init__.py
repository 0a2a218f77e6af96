"""Finds the files that a source or a value names."""
