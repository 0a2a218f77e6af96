playbook: Veteran
intro: You have outlived three commanders and every pair of boots.
emblem: {file: ../art/veteran.svg, alt: "The Veteran’s badge"}
facts: {Nationality: Russian, Languages: "Russian, German, broken English"}
look: [Dirty, Scarred, Thin, Rugged]
stats: {Tough: +1, Precise: -1, Clever: 0}
gear: [Russian soldier’s uniform, rifle, {name: junk, count: 2}]
choices:
  - pick: 2
    from: [knife, {name: grenade, count: 2}, MG, {name: more junk, count: 3}]
moves:
  - name: Improvised Weapon
    text: Turn junk into arms. One piece makes a club, two a knife, three a trap. Bargain with the GM for anything else.
  - name: Opportune Moment
    text: After an enemy’s situational or timer detail, your next action gets +1.
  - name: Hard as Nails
    text: After a draw, you may throw the black die again.
tracks:
  Trust: {motto: Trust the strong, lowest: Tough, ask: "When did that Harrier fail you?"}
  Loyalty: {start: 0}
