playbook: Keeper
facts: {Home port: "", Rank: Second}
look:
  - [Sooty, Salty]
  - [Salty, Łagodny]
stats: {Nerve: +1}
gear: [rope]
choices:
  - {pick: 1, from: [rope, "Mother's lamp"]}
  - {pick: 1, from: [rope, cat]}
pick_moves: 1
moves:
  - {name: Trim the Wick, text: Nothing climbs past ________.}
  - {name: Sound the Horn, text: Everyone wakes.}
