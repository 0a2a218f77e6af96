path: Short
countdown: The End   # Only its name.
npcs:   # Just one.
  name: Ada
  gm: |
    Knows
    all.
  picture:
    ada.png
missions:
- First   # A title alone.
- Title: Second
  npcs: Ada
  picture: [map.png]
  handouts: {title: Note, text: Hello}
  blocks:
  - Some words
  - table:
    - [a, b]
    # The second row.
    - [c, d]
  - columns: [left, right]
  - checklist: One
  gm:
    leads: First
    enemies: [Guard, {use: Dog, actions: Bite}]
    timers:
      name: Tide
      steps: Rises
