"""Nodes to the model's entries, with every wrong key or value explained."""
