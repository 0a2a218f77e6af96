# Kitbag's labels in Polish. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.
# `one` is for 1, `few` for 2 to 4, 22 to 24 and so on, and `other` for the rest.

# Everywhere
continued: ciąg dalszy
notes: Notatki
blank: Puste pole
line: "{name}, wiersz {n}"
crossed_out: Skreślone
table_result: Wynik
entry_name: Nazwa
cross_out_aside: zaznacz, by skreślić wiersz
gm_only: Tylko dla MG
gm_short: MG
gm_copy_of: "{name} (egzemplarz MG)"
redacted: zaczernione
card_back: Rewers
players_stamp: ""
landscape: poziomo
portrait: pionowo
panel: "Panel {n} z {total}"

# Playbooks
playbook: Archetyp
playbooks: Archetypy
other_entries: Inne wpisy
blank_playbook: Pusta karta postaci
name: Imię
player: Gracz
look: Wygląd
stats: Cechy
pick: "Wybierz {n}"
chosen: Wybrane
my_moves: Twoje ruchy
my_move: Ruch
use: Użycie
uses:
  one: każdy tylko raz
  other: "każdy do {n} razy"
points: Punkty
points_start: "{n} na start"
my_gear: Ekwipunek
effect: Efekt
used: Zużyte
found: Znalezione po drodze
tracks: Tory
blank_start: Od ilu zaczynasz i dlaczego?
starts_at: "Na start: {value}."
starts_at_lowest: "Zacznij od najniższej wartości „{name}” wśród pozostałych."
starts_at_highest: "Zacznij od najwyższej wartości „{name}” wśród pozostałych."
lowest: "min. {name}"
highest: "maks. {name}"
crisis: Kryzys
crisis_at: "Kryzys przy {value}."
damage: Obrażenia
scars: Blizny
my_missions: Dziennik misji
my_missions_aside: zaznaczaj użycia i wydane punkty
roster: Skład drużyny

# Rules
rolls: Wyniki rzutów
screen: Ekran MG
dice: Jak rzucać
die_letter: k
roll_sum: "Rzuć **{dice}** i dodaj cechę."
roll_opposed: "Rzuć **{dice}** przeciw drugiej kości. Wyższy wynik wygrywa, a różnica to przewaga."
roll_highest: "Rzuć pulą **{dice}** i zachowaj najwyższy wynik."
roll_sizes: Każda strona rzuca swoją kością. Wyższy wynik wygrywa.
roll_beat: "Rzuć **{dice}** i dodaj cechę: to twoja wartość. Potem rzuć **{others}** i sprawdź, ile kości przebijasz. Remis nie wystarcza."
roll_cap: "Wartość to najwyżej **{n}**."
roll_fudge: "Rzuć **{dice}**: każda kość daje +1, 0 lub −1. Dodaj je do cechy."
roll_best:
  one: "Rzuć **{dice}**, zachowaj najwyższy wynik i dodaj cechę."
  few: "Rzuć **{dice}**, zachowaj **{keep}** najwyższe wyniki i dodaj cechę."
  other: "Rzuć **{dice}**, zachowaj **{keep}** najwyższych wyników i dodaj cechę."
roll_worst:
  one: "Rzuć **{dice}**, zachowaj najniższy wynik i dodaj cechę."
  few: "Rzuć **{dice}**, zachowaj **{keep}** najniższe wyniki i dodaj cechę."
  other: "Rzuć **{dice}**, zachowaj **{keep}** najniższych wyników i dodaj cechę."
roll_count: "Rzuć pulą **{dice}**. Każda kość z wynikiem **{hits}** to sukces."
roll_under: "Rzuć **{dice}**. Odnosisz sukces, jeśli wypadnie nie więcej niż twoja wartość."
roll_d66: "Rzuć dwiema **k6**. Pierwsza to dziesiątki, a druga to jedności."
outcomes: Co oznacza wynik
double: "Dublet {n}"
lookup: Tabela wyników
lookup_aside: ""
lookup_sides: twoja kość po lewej
lookup_sum: bez premii
lookup_score: według twojej wartości
lookup_faces: liczą się oznaczone kości
lookup_tens: dziesiątki po lewej
odds: Szanse
out_of:
  few: "Na {total} rzuty"
  other: "Na {total} rzutów"
own_die: Twoja kość
opposing_die: Kość rywala
die_showing: "{die}: {n}"
bonus: Premia
pool: Kości
score: Wartość
total: Suma
throws: Rzuty
or_better: Lub więcej
beats: "Przebija {n}"
beats_both: Przebija obie
beats_one: Przebija jedną
beats_neither: Nie przebija
both: Obie
one: Jedna
neither: Żadna
success: 1 sukces
successes:
  one: "{n} sukces"
  few: "{n} sukcesy"
  other: "{n} sukcesów"
by_successes: Szansa na każdą liczbę sukcesów.
at_or_under: Nie więcej
over: Więcej
pool_of_none: Bez kości rzuć dwiema i zachowaj niższy wynik.
against: "Przeciw {die}"
in_percent: W procentach.
with_helper: Pomoc
with_helper_note: "bez premii do obu twoich kości, na {total}."
win: Wygrana
draw: Remis
loss: Porażka
margin: "Różnica {n}"
moves: Ruchy
move: Ruch
reactions: Reakcje
reaction: Reakcja
extra_moves: Dodatkowe ruchy
moves_by_stat: Ruchy i reakcje
tags: Właściwości
weapons: Broń
gear: Sprzęt
vehicles: Pojazdy
broken: Awaria
broken_at: "Awaria przy {n}."
can_run_out: "Może się skończyć: {supplies}."
escalation: Eskalacja

# Timers
timer: Zegar
timers: Zegary
threshold: Próg
thresholds: Progi
steps:
  one: "{n} krok"
  few: "{n} kroki"
  other: "{n} kroków"
step: Krok
clock:
  one: "Zegar z {n} segmentem"
  other: "Zegar z {n} segmentami"
grid: Siatka kwadratów
joined_to: Łączy się z
blank_timers: Puste zegary
threshold_cards: Karty progów
scripted_timers: Gotowe zegary
timers_of: "{name}: zegary"

# Missions
path: Ścieżka
paths: Ścieżki misji
mission: Misja
missions: Misje
mission_number: "{n} z {total}"
mission_extra: Ekstra
title: Tytuł
briefing: Odprawa
rating: Poziom
location: Miejsce
support: Wsparcie
objective: Cel
intel: Informacje
area: Teren
plan: Plan
sketch: Szkic
sealed: Tajne
sealed_text: Te rozkazy pozostają zapieczętowane aż do właściwej sesji.
truth: Prawda
gm_note: Dla MG
actions: Akcje
react_with: "{reaction} + {stat}"
npcs: Osoby
npc_missions: Występuje w
npc_really: Naprawdę
npc_unexpected: Niespodzianka
enemies: Wrogowie
enemy: Wróg
enemy_boxes: Rany
quirk: Osobliwość
spare: w zapasie
aftermath: Następstwa
leads: Prowadzi do
leads_back: Powrót do
route: Przebieg
route_ending: Finał
route_see_table: Zob. tabelę
handout: Rekwizyt
handouts: Rekwizyty
handout_notes: Nasze wnioski
prop_to: Do
prop_from: Od
prop_for: Dla
prop_folio: Karta
prop_date: Data
prop_telegram: Telegram
prop_telegram_terms: Przy reklamacji dotyczącej telegramu należy okazać niniejszy blankiet
prop_words: Słów
prop_cut: Wytnij wzdłuż krawędzi
prop_reveal: Wręcz
props_of: "{name}: rekwizyty do wycięcia"
countdown: Odliczanie
countdown_rule: Każda misja to jeden krok.
done: Rozegrana
overview: Przegląd ścieżki
overview_of: "{name}: przegląd"
briefings_of: "{name}: odprawy"
sealed_briefings_of: "{name}: tajne odprawy"
missions_of: "{name}: karty misji"
npcs_of: "{name}: osoby"
sealed_npcs_of: "{name}: osoby do ujawnienia"
secret_map: Mapa MG
secret_maps_of: "{name}: tajne mapy"
blank_missions: Puste karty misji

# Printing advice
copies_one: Jedna kopia
copies_playbook: Jedna kopia, jeśli ktoś nim gra
copies_character: "Jedna kopia: {name}"
copies_rolls: Jedna kopia na dwóch graczy
copies_timers: Jedna kopia na sesję
copies_handout: Jedna kopia, ukryta do czasu znalezienia
copies_as_needed: Według potrzeb

# Game night
night: Sesja
night_number: "Sesja {n}"
players_packet: Pakiet graczy
gm_packet: Pakiet MG
new_player: Nowy gracz
house_rules: Zasady domowe
night_cover: Przed grą
night_pool: Punkty na osobę
night_latest_sign: Ostatni znak
night_fork: Rozwidlenie ścieżki
night_alternatives: Rozegrajcie jedną z nich
night_alternatives_aside: Zaznacz wybór graczy
night_print: Wydrukuj i wytnij
night_print_duplex: "Wydrukuj raz **wszystkie strony** każdego pakietu, w rzeczywistym rozmiarze, **dwustronnie, wzdłuż długiej krawędzi**."
night_print_duplex_short: "Wydrukuj raz **wszystkie strony** każdego pakietu, w rzeczywistym rozmiarze, **dwustronnie, wzdłuż krótkiej krawędzi**."
night_print_fold: "Wydrukuj raz **wszystkie strony** każdego pakietu, w rzeczywistym rozmiarze, **jednostronnie**."
night_print_fronts: "Wydrukuj raz **wszystkie strony** każdego pakietu, w rzeczywistym rozmiarze, **jednostronnie**."
night_print_order: Każda rzecz ma osobne kartki i własną zakładkę, w tej kolejności.
night_own: Po jednym dla każdego gracza.
night_share: Jedna kopia na dwóch graczy.
night_table: Na środek stołu.
night_keep: Miej pod ręką.
night_cut_briefing: Przetnij wzdłuż linii. Po jednej kopii na każdy koniec stołu.
night_cut_mission: Przetnij wzdłuż linii. Prawda jest na odwrocie karty.
night_fold_mission: Wytnij każdą kartę i złóż tak, by prawda była z tyłu.
night_fronts_mission: Miej pod ręką. Prawda jest za odprawą.
night_cut_timers: Rozetnij karty.
night_cut_npcs: Rozetnij karty. Wręczaj każdą przy spotkaniu.
night_hold_briefing: Odłóż i wręcz tylko wtedy, gdy wybiorą tę drogę.
night_hold_back: Wyjmij je, zanim gracze zobaczą pakiet, i wytnij.
night_clues: Kiedy wręczyć poszlaki
night_clues_aside: Są na końcu pakietu graczy
night_any_time: gdy pasuje to do fabuły
night_cast: Kto kim gra
night_events: Co się dziś wydarzyło
night_loose_ends: Na następny raz
night_face_down: Trzymaj zakryte, dopóki gracze tego nie znajdą.
night_blank_side: Ta strona jest celowo pusta.

# Print files
stack_first_night: Pierwszy wieczór
stack_first_mission: Pierwsza misja
stack_one_sided: "{name}, jednostronnie"
stack_print_long: Wydrukuj każdą stronę raz, na {paper} w rzeczywistym rozmiarze, **dwustronnie, wzdłuż długiej krawędzi**. Niektóre odwroty zostają puste.
stack_print_short: Wydrukuj każdą stronę raz, na {paper} w rzeczywistym rozmiarze, **dwustronnie, wzdłuż krótkiej krawędzi**. Niektóre odwroty zostają puste.
stack_print_one_side: Wydrukuj każdą stronę raz, na {paper} w rzeczywistym rozmiarze, **jednostronnie**.
stack_backs: "Odwrót następuje po swoim przodzie: złóż obie kartki plecami do siebie."
stack_yours: Dla ciebie
stack_yours_aside: Zdejmij je najpierw, z tą okładką
stack_hand_out: Rozdaj
stack_hand_out_aside: W tej kolejności
stack_hold_back: Zatrzymaj
stack_hold_back_aside: Zakryte, aż przyjdzie ich pora
stack_hold: Wytnij i wręcz, gdy przyjdzie pora.
stack_cut_clues: Wytnij każdy wzdłuż krawędzi.
stack_choose: Każdy gracz wybiera jedną.
stack_to_choose: jeszcze wybiera
stack_bring: Przynieś z poprzedniego razu
stack_elsewhere: Poza tym stosem
stack_elsewhere_aside: Każde ma własny plik
stack_other_paper: wydrukuj {file} na {paper}.
stack_precut: wydrukuj {file} na naciętych arkuszach.
