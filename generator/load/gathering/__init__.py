"""Which files a run reads, the game that each belongs to, and how they are merged."""
