"""Worker processes, and what they do with a draft."""
