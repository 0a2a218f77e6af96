playbook: Pilot
facts: {Home: }
look: [Salty, Young]
stats: {Grit: 0, Aim: +1}
gear: [pistol]
choices:
  - {pick: 1, from: [rope, lamp, chart]}
  - {pick: 1, from: [rope, flask]}
moves: [Sound the Depth, Read the Sky]
pick_moves: 1
tracks:
  Favour: {start: 1}
