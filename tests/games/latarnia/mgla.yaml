# A fork, people and props, for the labels that Dzwony does not print.
path: Mgła
npcs:
  - {name: Szyper, text: Zna mielizny., gm: {name: Topielec, text: Wrócił.}}
  - {name: Wdowa, text: Czeka na molo.}
missions:
  - title: Molo
    objective: Znajdźcie szypra.
    npcs: [Szyper]
    handouts:
      - {title: Depesza, style: telegram, to: Latarnia, from: Port, date: Piątek, text: Gaście światło.}
      - {title: Przywieszka, style: tag, to: Wdowa, from: Szyper, text: Nie otwierać.}
      - {title: Rachunki, style: ledger, from: Port, date: Piątek, text: Nafta 12}
    gm:
      truth: "Szyper utonął [gm: rok temu]."
      npcs: [Wdowa]
      leads: [{to: Wrak, when: płyną}, {to: Klif, when: idą pieszo}]
  - {title: Wrak, objective: Zejdźcie pod pokład., npcs: [Wdowa], gm: {leads: [Molo]}}
  - {title: Klif, objective: Zapalcie ogień.}
