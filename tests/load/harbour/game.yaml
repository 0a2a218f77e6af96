title: Harbour Watch
stats: [Grit, Aim, Wit]
dice: d6 vs d6
moves:
  - {name: Brawl, stat: Grit}
  - {name: Shoot, stat: Aim}
reactions:
  - {name: Brace, stat: Grit}
  - {name: Duck, stat: Aim}
tracks:
  Favour: {min: -2, max: 2}
  Wounds: {boxes: 4}
escalation:
  - {name: Calm, text: Nothing stirs., examples: [A gull]}
  - {name: Stormy, text: Everything stirs., examples: [A wreck]}
rules:
  - {title: Tides, text: Twice a day.}
gm:
  rules:
    - {title: Smugglers, text: The mayor leads them.}
