playbook: Freedom Fighter
intro: They took your street. You have been taking their bridges.
emblem: {file: ../art/freedom-fighter.svg, alt: "The Freedom Fighter’s badge"}
facts: {Nationality: French, Languages: "French, broken English, broken German"}
look: [Beautiful, Dirty, Scarred, Proud]
stats: {Tough: +1, Precise: 0, Clever: -1}
gear: [resistance fighter’s uniform, pistol]
choices:
  - pick: 1
    from: [{name: rifle with bayonet, use: rifle, with: bayonet}, papers]
pick_moves: 2
moves:
  - name: Call to Arms
    text: Summon an ally, who brings a trap, a pistol or a rifle, and is incapacitated at 3.
  - name: Vive La Liberté
    text: Take +1 when you roll to break out of confinement.
  - name: Well-placed Sabot
    text: Your sabotage or explosives deal one more damage detail to a structure or machine.
tracks:
  Trust:
    motto: Trust our brothers
    start: -1
    note: Make it +1 if the Harriers ever aided the French Resistance.
    ask: If so, how?
  Loyalty: {start: 0}
