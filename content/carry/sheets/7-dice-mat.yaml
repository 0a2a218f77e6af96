sheet: Dice mat
orientation: landscape
every_night: true
reuse: true
copies: One, in the middle of the table
blocks:
  - columns:
      - [{title: Ranking officer’s action pool, aside: from those who agree, space: 55}]
      - [{title: GM’s action pool, aside: from those who disagree, space: 55}]
  - columns:
      - [{title: Burden dice, aside: go back after Fallout, space: 40}]
      - [{title: Out of play, aside: starts with one of each size, space: 40}]
      - [{title: GM’s pool, aside: starts with two per player, space: 40}]
