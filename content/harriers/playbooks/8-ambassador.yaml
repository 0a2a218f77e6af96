playbook: Ambassador
intro: You know somebody everywhere, and most of them owe you lunch.
emblem: {file: ../art/ambassador.svg, alt: "The Ambassador’s badge"}
facts: {Nationality: British, Languages: "French, English, German, Russian"}
look: [Tired, Rigid, Reserved, Haughty]
stats: {Tough: -1, Precise: +1, Clever: 0}
gear: [tailored suit, papers]
choices:
  - pick: 1
    from: [disguise kit, enigma machine, radio, convincing papers]
moves:
  - name: Schmooze
    text: When you help in a social setting, add +1 in place of your ally’s Trust.
  - name: Linguist
    text: Interpreting gives you one more detail.
  - name: Friends
    text: >-
      With radio contact, roll + Loyalty. Spend your details on what arrives: one for equipment, two
      for an airstrike, and so on.
tracks:
  Trust:
    motto: Trust the pure
    start: +1
    note: Make it −1 if a squadmate once bribed you.
    ask: If so, who, and with what?
  Loyalty: {start: 0}
