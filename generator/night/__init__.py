"""Game night: a campaign, its squad, and the packets that they make."""
