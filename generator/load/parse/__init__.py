"""Reads a file into nodes that know their line and column, or says why it cannot."""
