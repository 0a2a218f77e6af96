# Kitbag's labels in German. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.

# Everywhere
continued: Fortsetzung
notes: Notizen
blank: Leeres Feld
line: "{name}, Zeile {n}"
crossed_out: Gestrichen
table_result: Ergebnis
entry_name: Name
cross_out_aside: ankreuzen streicht die Zeile
gm_only: Nur für die SL
gm_short: SL
gm_copy_of: "{name} (SL-Exemplar)"
redacted: geschwärzt
card_back: Rückseite
players_stamp: ""
landscape: Querformat
portrait: Hochformat
panel: "Tafel {n} von {total}"

# Playbooks
playbook: Charakterbuch
playbooks: Charakterbücher
other_entries: Weitere Einträge
blank_playbook: Leeres Charakterbuch
name: Name
player: Spieler
look: Aussehen
stats: Werte
pick: "Wähle {n}"
chosen: Gewählt
my_moves: Deine Spielzüge
my_move: Spielzug
use: Einsatz
uses:
  one: je einmal
  other: "je bis zu {n}-mal"
points: Punkte
points_start: "{n} zu Beginn"
my_gear: Ausrüstung
effect: Wirkung
used: Verbraucht
found: Unterwegs gefunden
tracks: Leisten
blank_start: Wo beginnt der Wert, und warum?
starts_at: "Beginne bei {value}."
starts_at_lowest: "Beginne beim niedrigsten Wert der anderen in {name}."
starts_at_highest: "Beginne beim höchsten Wert der anderen in {name}."
lowest: "min. {name}"
highest: "max. {name}"
crisis: Krise
crisis_at: "Krise bei {value}."
damage: Schaden
scars: Narben
my_missions: Missionslog
my_missions_aside: Einsätze und Punkte abhaken
roster: Gruppenliste

# Rules
rolls: Würfelergebnisse
screen: SL-Schirm
dice: So wird gewürfelt
die_letter: W
roll_sum: "Wirf **{dice}** und addiere den Wert."
roll_opposed: "Wirf einen **{dice}** gegen einen zweiten. Der höhere gewinnt, mit der Differenz als Vorsprung."
roll_highest: "Wirf einen Pool aus **{dice}** und behalte den höchsten."
roll_sizes: Jede Seite wirft ihren Würfel. Der höhere Wurf gewinnt.
roll_beat: "Wirf **{dice}** und addiere den Bonus: Das ist dein Wert. Wirf dann **{others}** und zähle, wie viele Würfel er übertrifft. Gleichstand reicht nicht."
roll_cap: "Der Wert ist höchstens **{n}**."
roll_fudge: "Wirf **{dice}**: Jeder Würfel zeigt +1, 0 oder −1. Addiere sie zum Wert."
roll_best:
  one: "Wirf **{dice}**, behalte den höchsten und addiere den Wert."
  other: "Wirf **{dice}**, behalte die **{keep}** höchsten und addiere den Wert."
roll_worst:
  one: "Wirf **{dice}**, behalte den niedrigsten und addiere den Wert."
  other: "Wirf **{dice}**, behalte die **{keep}** niedrigsten und addiere den Wert."
roll_count: "Wirf einen Pool aus **{dice}**. Jeder Würfel, der **{hits}** zeigt, ist ein Erfolg."
roll_under: "Wirf **{dice}**. Du hast Erfolg, wenn der Wurf deinen Wert nicht übersteigt."
roll_d66: "Wirf zwei **W6**. Der erste zeigt die Zehner, der zweite die Einer."
outcomes: Was der Wurf bedeutet
double: "Zwei {n}er"
lookup: Zum Nachschlagen
lookup_aside: ""
lookup_sides: dein Würfel steht links
lookup_sum: ohne Bonus
lookup_score: nach deinem Wert
lookup_faces: markierte Würfel zählen
lookup_tens: die Zehner stehen links
odds: Die Chancen
out_of: "Von {total} Würfen"
own_die: Dein Würfel
opposing_die: Gegenwürfel
die_showing: "{die} zeigt {n}"
bonus: Bonus
pool: Würfel
score: Wert
total: Summe
throws: Würfe
or_better: Oder mehr
beats: "Übertrifft {n}"
beats_both: Über beiden
beats_one: Über einem
beats_neither: Über keinem
both: Beide
one: Einer
neither: Keiner
success: 1 Erfolg
successes:
  one: "{n} Erfolg"
  other: "{n} Erfolge"
by_successes: Die Chance auf jede Zahl von Erfolgen.
at_or_under: Bis zum Wert
over: Darüber
pool_of_none: "Ohne Würfel: Wirf zwei und behalte den niedrigeren."
against: "Gegen {die}"
in_percent: In Prozent.
with_helper: Mit Hilfe
with_helper_note: "kein Bonus auf deine beiden Würfel, von {total}."
win: Sieg
draw: Patt
loss: Niederlage
margin: "Um {n}"
moves: Spielzüge
move: Spielzug
reactions: Reaktionen
reaction: Reaktion
extra_moves: Weitere Spielzüge
moves_by_stat: Spielzüge und Reaktionen
tags: Merkmale
weapons: Waffen
gear: Ausrüstung
vehicles: Fahrzeuge
broken: Defekt
broken_at: "Defekt bei {n}."
can_run_out: "Kann ausgehen: {supplies}."
escalation: Eskalation

# Timers
timer: Uhr
timers: Uhren
threshold: Schwelle
thresholds: Schwellen
steps:
  one: "{n} Schritt"
  other: "{n} Schritte"
step: Schritt
clock:
  one: "Eine Uhr mit {n} Segment"
  other: "Eine Uhr mit {n} Segmenten"
grid: Ein Karoraster
joined_to: Verbunden mit
blank_timers: Leere Uhren
threshold_cards: Schwellenkarten
scripted_timers: Vorbereitete Uhren
timers_of: "{name}: Uhren"

# Missions
path: Pfad
paths: Missionspfade
mission: Mission
missions: Missionen
mission_number: "{n} von {total}"
mission_extra: Extra
title: Titel
briefing: Briefing
rating: Stufe
location: Ort
support: Unterstützung
objective: Ziel
intel: Informationen
area: Das Gebiet
plan: Der Plan
sketch: Skizze
sealed: Versiegelt
sealed_text: Diese Befehle bleiben versiegelt, bis ihr Abend kommt.
truth: Die Wahrheit
gm_note: Für die SL
actions: Aktionen
react_with: "{reaction} + {stat}"
npcs: Personen
npc_missions: Auftritte
npc_really: In Wahrheit
npc_unexpected: Unerwartet
enemies: Gegner
enemy: Gegner
enemy_boxes: Schaden
quirk: Eigenheit
spare: in Reserve
aftermath: Nachspiel
leads: Führt zu
leads_back: Zurück zu
route: Der Verlauf
route_ending: Ende
route_see_table: Siehe Tabelle
handout: Handout
handouts: Handouts
handout_notes: Was wir daraus schließen
prop_to: An
prop_from: Von
prop_for: Für
prop_folio: Blatt
prop_date: Datum
prop_telegram: Telegramm
prop_telegram_terms: Bei Rückfragen zu diesem Telegramm ist dieses Formular vorzulegen
prop_words: Wörter
prop_cut: Am Rand ausschneiden
prop_reveal: Aushändigen
props_of: "{name}: Requisiten zum Ausschneiden"
countdown: Countdown
countdown_rule: Jede Mission ist ein Schritt.
done: Erledigt
overview: Pfadübersicht
overview_of: "{name}: Übersicht"
briefings_of: "{name}: Briefings"
sealed_briefings_of: "{name}: versiegelte Briefings"
missions_of: "{name}: Missionskarten"
npcs_of: "{name}: Personen"
sealed_npcs_of: "{name}: Personen zum Aufdecken"
secret_map: SL-Karte
secret_maps_of: "{name}: geheime Karten"
blank_missions: Leere Missionskarten

# Printing advice
copies_one: Einmal
copies_playbook: Einmal, wenn es jemand spielt
copies_character: "Einmal, für {name}"
copies_rolls: Einmal für je zwei Spieler
copies_timers: Einmal pro Abend
copies_handout: Einmal, bis zum Fund zurückhalten
copies_as_needed: Nach Bedarf

# Game night
night: Abend
night_number: "Abend {n}"
players_packet: Spielermappe
gm_packet: SL-Mappe
new_player: Neu dabei
house_rules: Hausregeln
night_cover: Vor dem Spiel
night_pool: Punkte pro Kopf
night_latest_sign: Jüngstes Zeichen
night_fork: Der Pfad gabelt sich
night_alternatives: Spielt eine davon
night_alternatives_aside: Kreuze ihre Wahl an
night_print: Drucken und schneiden
night_print_duplex: "Drucke **jede Seite** jeder Mappe einmal in Originalgröße, **beidseitig, über die lange Kante gewendet**."
night_print_duplex_short: "Drucke **jede Seite** jeder Mappe einmal in Originalgröße, **beidseitig, über die kurze Kante gewendet**."
night_print_fold: "Drucke **jede Seite** jeder Mappe einmal in Originalgröße, **einseitig**."
night_print_fronts: "Drucke **jede Seite** jeder Mappe einmal in Originalgröße, **einseitig**."
night_print_order: Jedes Teil hat eigene Blätter und ein eigenes Lesezeichen, in dieser Reihenfolge.
night_own: Eins pro Person.
night_share: Eins für je zwei Personen.
night_table: In die Tischmitte.
night_keep: Griffbereit halten.
night_cut_briefing: An der Linie schneiden. Ein Exemplar für jedes Tischende.
night_cut_mission: An der Linie schneiden. Die Wahrheit steht auf der Rückseite.
night_fold_mission: Jede Karte ausschneiden und so falten, dass die Wahrheit hinten liegt.
night_fronts_mission: Griffbereit halten. Die Wahrheit folgt auf das Briefing.
night_cut_timers: Die Karten auseinanderschneiden.
night_cut_npcs: Die Karten auseinanderschneiden und bei der Begegnung aushändigen.
night_hold_briefing: Zurückhalten und nur austeilen, wenn sie diesen Weg wählen.
night_hold_back: Herausnehmen, bevor die Runde die Mappe sieht, und ausschneiden.
night_clues: Wann es welchen Hinweis gibt
night_clues_aside: Sie liegen hinten in der Spielermappe
night_any_time: wenn es zur Geschichte passt
night_cast: Wer spielt was
night_events: Was heute geschah
night_loose_ends: Fürs nächste Mal
night_face_down: Verdeckt lassen, bis es gefunden wird.
night_blank_side: Diese Seite bleibt absichtlich leer.

# Print files
stack_first_night: Erster Abend
stack_first_mission: Erste Mission
stack_one_sided: "{name}, einseitig"
stack_print_long: Alle Seiten einmal auf {paper} in Originalgröße drucken, **beidseitig, über die lange Kante**. Manche Rückseiten bleiben leer.
stack_print_short: Alle Seiten einmal auf {paper} in Originalgröße drucken, **beidseitig, über die kurze Kante**. Manche Rückseiten bleiben leer.
stack_print_one_side: Alle Seiten einmal auf {paper} in Originalgröße drucken, **einseitig**.
stack_backs: "Jede Rückseite folgt ihrer Vorderseite: beide Blätter Rücken an Rücken legen."
stack_yours: Für dich
stack_yours_aside: Zuerst mit diesem Deckblatt abheben
stack_hand_out: Austeilen
stack_hand_out_aside: In dieser Reihenfolge
stack_hold_back: Zurückhalten
stack_hold_back_aside: Verdeckt, bis es so weit ist
stack_hold: Ausschneiden und übergeben, wenn es so weit ist.
stack_cut_clues: Jedes an seinem Rand ausschneiden.
stack_choose: Alle wählen je eines.
stack_to_choose: wählt noch
stack_bring: Vom letzten Mal mitbringen
stack_elsewhere: Nicht in diesem Stapel
stack_elsewhere_aside: Jedes hat eine eigene Datei
stack_other_paper: "{file} auf {paper} drucken."
stack_precut: "{file} auf die vorgestanzten Bögen drucken."
