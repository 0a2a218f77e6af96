sheet: Menu
blocks: [Bring soup.]
