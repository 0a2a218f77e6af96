"""Groups the files by game, and merges each game's files into one tree of nodes."""
