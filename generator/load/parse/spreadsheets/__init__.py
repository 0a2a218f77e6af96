"""Reads a spreadsheet as the nodes that its YAML would have: cells, then columns, then cards."""
