sheet: Notes
pages:
  - blocks: [Bring pencils., {title: Seen, lines: 2}]
  - {columns: 2, blocks: [Overleaf., {title: Heard, lines: 2}]}
