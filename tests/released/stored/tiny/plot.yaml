sheet: Plot
audience: gm
blocks: [The butler.]
