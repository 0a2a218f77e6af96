"""Help for those who write files: starters, schema and reference, and the editor's changes."""
