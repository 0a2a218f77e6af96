sheet: Poster
blocks: [Players wanted.]
