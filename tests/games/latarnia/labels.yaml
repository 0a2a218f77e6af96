labels:
  continued: ciąg dalszy
  notes: Notatki
  blank: Puste pole
  line: "{name}, wiersz {n}"
  crossed_out: Skreślone
  cross_out_aside: zaznacz kratkę, aby skreślić wiersz
  gm_only: Tylko dla MG
  landscape: poziomo
  portrait: pionowo
  panel: "Skrzydło {n} z {total}"
  playbook: Archetyp
  playbooks: Archetypy
  other_entries: Inne wpisy
  blank_playbook: Pusta karta
  name: Imię
  player: Gracz
  look: Wygląd
  stats: Cechy
  pick: "Wybierz {n}"
  chosen: Wybrane
  my_moves: Twoje ruchy
  my_move: Ruch
  use: Użycie
  uses: kółka to użycia
  points: Punkty
  points_start: "{n} na początek"
  my_gear: Wyposażenie
  effect: Skutek
  used: Zużyte
  found: Znalezione po drodze
  tracks: Tory
  blank_start: Gdzie się zaczyna i dlaczego?
  starts_at: "Zacznij od {value}."
  starts_at_lowest: "Zacznij od najniższej wartości {name} w drużynie."
  starts_at_highest: "Zacznij od najwyższej wartości {name} w drużynie."
  lowest: "najniższa {name}"
  highest: "najwyższa {name}"
  crisis: Kryzys
  crisis_at: "Kryzys przy {value}."
  damage: Obrażenia
  scars: Blizny
  my_missions: Dziennik wypraw
  my_missions_aside: zaznaczaj użycia i punkty
  roster: Drużyna
  rolls: Wyniki rzutów
  screen: Ekran MG
  dice: Jak rzucać
  roll_sum: "Rzuć **{dice}** i dodaj cechę."
  roll_opposed: "Rzuć **{dice}** przeciw drugiej kości. Wyższa wygrywa."
  roll_highest: "Rzuć pulą **{dice}** i zachowaj najwyższą."
  roll_sizes: Każda strona rzuca swoją kością. Wyższa wygrywa.
  outcomes: Co oznacza wynik
  lookup: Tabela wyników
  lookup_sides: twoja kość z lewej
  lookup_sum: bez premii
  odds: Szanse
  out_of: "na {total}"
  own_die: Twoja
  opposing_die: Przeciwna
  die_showing: "{die} pokazuje {n}"
  bonus: Premia
  pool: Kości
  pool_of_none: "Bez kości rzuć dwiema i zachowaj niższą."
  against: "Przeciw {die}"
  in_percent: w procentach.
  with_helper: Z pomocą
  with_helper_note: "bez premii, na {total}."
  win: Wygrana
  draw: Remis
  loss: Porażka
  margin: "O {n}"
  moves: Ruchy
  move: Ruch
  reactions: Reakcje
  reaction: Reakcja
  extra_moves: Dalsze ruchy
  moves_by_stat: Ruchy i reakcje
  tags: Właściwości
  weapons: Broń
  gear: Sprzęt
  vehicles: Pojazdy
  broken: Zniszczony
  broken_at: "Zniszczony przy {n}."
  can_run_out: "Może zabraknąć: {supplies}."
  escalation: Groza
  timer: Zegar
  timers: Zegary
  threshold: Próg
  thresholds: Progi
  steps: "Kroki: {n}"
  step: Krok
  clock: "Zegar, pola: {n}"
  grid: Siatka kwadratów
  blank_timers: Puste zegary
  threshold_cards: Karty progów
  scripted_timers: Gotowe zegary
  timers_of: "{name}: zegary"
  path: Ścieżka
  paths: Ścieżki
  mission: Wyprawa
  missions: Wyprawy
  mission_number: "{n} z {total}"
  title: Tytuł
  briefing: Odprawa
  rating: Trudność
  location: Miejsce
  support: Wsparcie
  objective: Cel
  intel: Wywiad
  area: Okolica
  plan: Zamiar
  sketch: Szkic
  sealed: Zapieczętowane
  sealed_text: Te rozkazy czekają na swoją noc.
  truth: Prawda
  gm_note: Dla MG
  actions: Zagrożenia
  enemies: Wrogowie
  enemy: Wróg
  enemy_boxes: Rany
  quirk: Dziwactwo
  spare: zapasowy
  aftermath: Następstwa
  leads: Prowadzi do
  handout: Poszlaka
  handouts: Poszlaki
  handout_notes: Nasze wnioski
  countdown: Odliczanie
  countdown_rule: Każda wyprawa to jeden krok.
  done: Ukończona
  overview: Przegląd ścieżki
  overview_of: "{name}: przegląd"
  briefings_of: "{name}: odprawy"
  sealed_briefings_of: "{name}: tajne odprawy"
  missions_of: "{name}: karty wypraw"
  blank_missions: Puste karty wypraw
  copies_one: Jedna
  copies_playbook: Jedna dla gracza
  copies_character: "Jedna, dla: {name}"
  copies_rolls: Jedna na dwoje graczy
  copies_timers: Jedna na wieczór
  copies_handout: Jedna, do czasu znalezienia
  copies_as_needed: Według potrzeb
