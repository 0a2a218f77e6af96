"""Checks a game's sense: that names mean something, and that what it asks for can be printed."""
