title: carry
language: en-GB
credit: >-
  Unofficial, in its own words. The game is Nathan D. Paoletta’s, and you need it to play:
  “carry. a game about war.”

theme:
  name: sober
  emblem: {file: art/carry.svg, alt: Two dog tags on a chain}

labels:
  gm_only: For the GM
  odds: One die against another
  own_die: Yours
  draw: Tie
  copies_playbook: One for each player

dice:
  roll: die vs die
  sizes: [d6, d8, d10, d12]

tracks:
  Burden die: {steps: [d6, d8, d10, d12], start: d6}

timers:
  sizes: []
