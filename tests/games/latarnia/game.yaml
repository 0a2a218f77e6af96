# A game in Polish that uses every list, so that every label is printed.
title: Latarnia
language: pl
stats: [Odwaga, Spryt, Serce]
dice:
  roll: d6 vs d6
  helper: true
  outcomes: {0: Każdy coś traci., 1-2: Niewielka przewaga., 3+: Pełne zwycięstwo.}
moves: [{name: Wspinaczka, stat: Odwaga, text: "Wejdź na górę, gdy zgaśnie światło."}]
reactions: [{name: Unik, stat: Spryt, text: Zejdź fali z drogi.}]
extra_moves: [{name: Czuwanie, stat: Serce, text: Posiedź przy kimś do świtu.}]
points: {start: 2, uses: 2}
tracks:
  Lęk: {boxes: 6}
  Zaufanie: {min: -2, max: 2, low: Zdrada., high: Przysięga.}
damage: {boxes: 3, last: Śmierć}
scars: {boxes: 2}
wear: {name: Zużycie, text: ostatni raz}
tags: [{name: głośna, text: Słychać ją na lądzie.}]
weapons: [{name: Rakietnica, tags: [głośna]}]
gear: [{name: Lina, text: Dwadzieścia sążni.}]
vehicles: [{name: Szalupa, boxes: 3, supplies: [wiosła]}]
escalation: [{name: Cisza, examples: [mgła]}, {name: Sztorm, examples: [wrak]}]
timers: {style: lines, sizes: [4], text: Biegnie z czasem., thresholds: Rośnie z czynami.}
blank_playbook: true
gm:
  timers: [{name: Przypływ, boxes: 4, style: clock}]
playbooks:
  - name: Latarniczka
    look: [Osmalone dłonie, Żółty płaszcz]
    stats: {Odwaga: +2, Spryt: 0}
    gear: [Rakietnica, {name: Nafta, count: 3, blank: true}]
    choices: [{label: Pamiątka, from: [Lina, Kot]}]
    pick_moves: 1
    moves:
      - name: Przytnij knot
        text: >-
          Najprawdopodobniej nieodpowiedzialni współpracownicy przedsiębiorstwa
          przeciwpowodziowego niepostrzeżenie przetransportowali dziewięćdziesięcioletniego
          przedstawiciela najnieszczęśliwszych południowoamerykańskich poszukiwaczy
          bursztynu do ________.
    tracks: {Zaufanie: {lowest: Serce}}
sheets:
  - name: Spisy
    blocks:
      - {show: stats}
      - {show: moves_by_stat}
      - {show: roster}
      - {show: playbooks}
      - {show: paths}
      - {show: timers}
      - {grid: {columns: 8, rows: 2}}
      - {lines: 2, cross_out: true}
playbook_pages:
  - blocks: [{show: my_identity}, {show: my_stats}, {show: my_moves}, {show: my_gear}, {show: my_tracks}]
  - blocks: [{show: my_damage}, {show: my_scars}, {show: my_missions}]
    notes: true
decks:
  - {name: Plotki, cards: [{title: Dzwon, text: Bije pod wodą.}]}
