playbook: Aristocrat
intro: The enemy is in your château, drinking the good year.
emblem: {file: ../art/aristocrat.svg, alt: "The Aristocrat’s badge"}
facts: {Nationality: French, Languages: "French, English, German, Russian"}
look: [Foppish, Rigid, Reserved, Haughty]
stats: {Tough: 0, Precise: -1, Clever: +1}
gear: [tailored suit, papers]
choices:
  - pick: 2
    from: [disguise kit, enigma machine, radio, {name: cigars-and-brandy, count: 3}]
moves:
  - name: Code Cracker
    text: Decoding a message gives you one more detail.
  - name: Shrewdness
    text: Once in a conversation, put a question. They answer truly, or take one bad detail.
  - name: In Confidence
    text: Take +1 on a Clever roll while the cigars-and-brandy go round.
tracks:
  Trust: {motto: Trust the wise, lowest: Clever, ask: "How does that Harrier offend you?"}
  Loyalty: {start: -1}
