"""Kitbag turns YAML into printable tabletop-game materials."""

__version__ = "1.0.0"
