playbook: Medic
intro: Everybody calls for you, and never with good news.
emblem: {file: ../art/medic.svg, alt: "The Medic’s badge"}
facts: {Nationality: American, Languages: "English, broken French, broken German"}
look: [Blood-stained, Robust, Tired, Energetic]
stats: {Tough: 0, Precise: 0, Clever: 0}
gear: [medic’s uniform, medical kit]
choices:
  - pick: 2
    from: [pistol, knife, {name: sulfa powder, count: 3}, {name: morphine, count: 2}]
moves:
  - name: Tend Wounds
    text: With your medical kit, roll + Clever. Each of your details removes a damage detail. The GM’s are complications.
  - name: Shoulder the Burden
    text: When you help with something physical, add +1 in place of your ally’s Trust.
  - name: Mercy Killing
    text: Armed and at close range, fill an enemy’s last Incapacitated box without a roll.
tracks:
  Trust:
    motto: Trust in me
    start: 0
    note: Make it +1 if you once saved a squadmate’s life.
    ask: If so, whose?
  Loyalty: {start: +1}
