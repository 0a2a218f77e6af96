"""Help for those who write files: starters, the schema and the reference."""
