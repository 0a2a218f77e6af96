"""The output folder: what it holds, and changing it all at once."""
