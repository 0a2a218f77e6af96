"""How much a stranger's file may ask for. docs/files.md lists these for users."""

MEGABYTE = 1024 * 1024

FILE_BYTES = 5 * MEGABYTE
FILES_IN_A_SOURCE = 2000
NESTING = 50
VALUES = 250_000
"""Keys and values in one file, with every alias written out."""
CHARACTERS = FILE_BYTES
"""Text in one file, with every alias written out."""
PROBLEMS_IN_A_FILE = 200

PICTURE_BYTES = 20 * MEGABYTE
PICTURE_PIXELS = 40_000_000
SVG_BYTES = 5 * MEGABYTE
SVG_SHAPES = 50_000
"""Elements in one drawing, with every `<use>` written out."""
FONT_BYTES = 30 * MEGABYTE

BLOCKS = 5000
"""Blocks on one sheet or playbook, with every `show:` written out."""
BLANKS = 20_000
"""Lines, cells and boxes on one sheet or playbook."""
PRINTED_CHARACTERS = 2 * FILE_BYTES
"""Text in one sheet, deck or path, after `show:`, `count:` and `use:`."""
ENEMIES = 100
"""Tracks for one entry of a mission's enemies."""
