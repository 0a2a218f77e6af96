"""Tells what has changed since the last build."""
