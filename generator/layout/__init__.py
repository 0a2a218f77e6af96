"""Measured HTML to pages: fitting, continuing and imposing."""
