"""How much a stranger's file may ask for. docs/look-up/files.md lists these for users."""

from generator.units import MEGABYTE

FILE_BYTES = 5 * MEGABYTE
FILES_IN_A_SOURCE = 2000
LINES = 500_000
ACCENTS = 50
"""On one letter."""
NESTING = 50
VALUES = 250_000
"""Keys and values in one file, with every alias written out."""
CHARACTERS = FILE_BYTES
"""Text in one file, with every alias written out."""
ENTRIES = 5000
"""In any one list."""
NAMES = 1000
"""In any one mapping of names, such as `labels`."""
PROBLEMS_IN_A_FILE = 200

WORKBOOK_BYTES = 20 * MEGABYTE
UNPACKED_BYTES = 50 * MEGABYTE
WORKBOOK_TAGS = 2_000_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 1024
SHEET_CELLS = 1_000_000
"""From A1 to the last row and column that hold something."""

PICTURE_BYTES = 20 * MEGABYTE
ALL_PICTURE_BYTES = 300 * MEGABYTE
PICTURE_PIXELS = 50_000_000
PICTURE_ASPECT = 100
SVG_BYTES = 5 * MEGABYTE
SVG_EXPANDED_BYTES = 4 * SVG_BYTES
"""With its entities and stylesheets written out."""
SVG_SHAPES = 50_000
"""Elements in one drawing, with every `<use>` written out."""
FONT_BYTES = 30 * MEGABYTE

BLOCKS = 5000
"""Blocks on one sheet or playbook, with every `show:` written out."""
BLOCK_NESTING = 20
"""Blocks within blocks, through `show:` too."""
BOXES = 50_000
"""Lines, cells and boxes in one sheet, playbook or path."""
PRINTED_CHARACTERS = 2 * FILE_BYTES
"""Text in one sheet, deck or path, after `show:`, `count:` and `use:`."""
GAME_TIMES = 10
"""A whole game may print this many times what one of its papers may."""
ENEMIES = 100
"""Tracks for one entry of a mission's enemies."""
