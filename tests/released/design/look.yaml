extends: ferry
sheets:
  - {name: Issue, blocks: [{title: Issued, show: armoury}]}
decks:
  - name: Charms
    back: Luck
    emblem: boat.svg
    cards: [{title: Knot, subtitle: Common, text: Holds fast., back: Hemp, picture: boat.svg}]
