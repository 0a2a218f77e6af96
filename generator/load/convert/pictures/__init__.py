"""Verifies a user's picture before anything draws it."""
