# The game that themes.md shows in every theme.
title: The Late Ferry
stats: [Nerve, Wits, Heart]
dice:
  roll: 2d6
  outcomes:
    10+: You manage it.
    7-9: You manage it, and pay the fare.
    6-: The river has its say.
moves:
  - {name: Hold Steady, stat: Nerve, text: Stay at your post when the lamps go out.}
  - {name: Look Closer, stat: Wits, text: Ask what is out of place here.}
  - {name: Lend an Ear, stat: Heart, text: "Hear a passenger out, and they clear one Strain."}
tracks:
  Strain: {boxes: 8}
  Repute: {min: -2, max: 2, start: 0}
timers: {sizes: [4, 6]}
