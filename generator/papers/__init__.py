"""The model to the papers of a kit, one module a kind."""
