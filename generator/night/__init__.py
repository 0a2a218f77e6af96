"""Game night: a campaign, its squad, and their packets and print files."""
