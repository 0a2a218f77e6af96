path: Dzwony
pitch: Ktoś dzwoni pod wodą.
countdown: {name: Wielka woda, gm: {plan: Podnieść dzwony., steps: [Słone studnie], crisis: Potop.}}
missions:
  - title: Barka
    rating: 1
    location: Zapora
    support: Łódka
    objective: Sprawdźcie ładunek.
    intel: Wraca ciężka.
    area: Błota.
    handouts: [{title: Rozkaz, text: Nie wolno nucić., reveal: po przeszukaniu}]
    gm:
      truth: Nurkowie nie oddychają.
      note: Mów cicho.
      actions: [{name: Fala, text: Zmywa z pokładu., reaction: Unik}]
      enemies:
        - name: Nurek
          quirk: Nuci.
          count: 2
          spare: 1
          boxes: 3
          actions: [{name: Strzał, reaction: Unik, weapon: Rakietnica}]
      timers: [{name: Odpływa, steps: [Silnik], crisis: Znika.}]
      thresholds: [{name: Alarm, boxes: 3}]
      aftermath: Cisza.
      leads: [Śluza]
  - {title: Śluza, rating: 2}
  - {title: Głębia, spoiler: true}
