extends: ferry
moves:
  - {name: Row, text: Heave together.}
  - {name: Signal, text: Wave a flag., stat: Wits}
missions:
  - {title: The Lock, support: Two donkeys}
