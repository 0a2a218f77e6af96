playbook: Spy
intro: You have had eleven names, and liked none of them.
emblem: {file: ../art/spy.svg, alt: "The Spy’s badge"}
facts: {Nationality: Russian, Languages: "Russian, German, English, French"}
look: [Handsome, Plain, Chubby, Tired]
stats: {Tough: -1, Precise: 0, Clever: +1}
gear: [British officer’s uniform, papers]
choices:
  - pick: 2
    from: [German officer’s uniform, disguise kit, knife, forgery kit]
moves:
  - name: Impersonation
    text: In the right disguise, take +1 on a Clever roll.
  - name: Keen Ears
    text: When you overhear a conversation, add one more detail of your own.
  - name: Master Forger
    text: >-
      Given time, make papers into convincing papers, at a threshold of 3. Or take one bad detail,
      such as “Exhausted”, to keep a mistake out of a forgery.
tracks:
  Trust: {motto: Trust no one, start: -1, ask: "What worries you about each of the others?"}
  Loyalty: {start: -1}
