"""The browser editor: forms over a user's files, beside the pages that they print."""
