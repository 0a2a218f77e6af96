# Kitbag's labels in Italian. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.

# Everywhere
continued: segue
notes: Note
blank: Campo vuoto
line: "{name}, riga {n}"
crossed_out: Cancellato
table_result: Risultato
entry_name: Nome
cross_out_aside: spunta per cancellare la riga
gm_only: Solo per il GM
gm_short: GM
gm_copy_of: "{name} (copia del GM)"
redacted: oscurato
card_back: Retro
players_stamp: ""
landscape: orizzontale
portrait: verticale
panel: "Pannello {n} di {total}"

# Playbooks
playbook: Libretto
playbooks: Libretti
other_entries: Altre voci
blank_playbook: Libretto in bianco
name: Nome
player: Giocatore
look: Aspetto
stats: Caratteristiche
pick: "Scegli {n}"
chosen: Scelto
my_moves: Le tue mosse
my_move: Mossa
use: Uso
uses:
  one: una volta ciascuna
  other: "fino a {n} volte ciascuna"
points: Punti
points_start: "{n} all’inizio"
my_gear: Equipaggiamento
effect: Effetto
used: Usato
found: Trovato per strada
tracks: Tracciati
blank_start: Da dove parte, e perché?
starts_at: "Parti da {value}."
starts_at_lowest: "Parti dal valore più basso degli altri in {name}."
starts_at_highest: "Parti dal valore più alto degli altri in {name}."
lowest: "{name} min."
highest: "{name} max."
crisis: Crisi
crisis_at: "Crisi a {value}."
damage: Danni
scars: Cicatrici
my_missions: Diario delle missioni
my_missions_aside: spunta usi e punti spesi
roster: Elenco del gruppo

# Rules
rolls: Risultati dei tiri
screen: Schermo del GM
dice: Come tirare
die_letter: d
roll_sum: "Tira **{dice}** e aggiungi la caratteristica."
roll_opposed: "Tira un **{dice}** contro un altro. Vince il più alto, con la differenza come scarto."
roll_highest: "Tira una riserva di **{dice}** e tieni il più alto."
roll_sizes: Ogni parte tira il proprio dado. Vince il più alto.
roll_beat: "Tira **{dice}** e aggiungi la caratteristica: è il tuo punteggio. Poi tira **{others}** e conta quanti ne supera. Il pareggio non basta."
roll_cap: "Il punteggio massimo è **{n}**."
roll_fudge: "Tira **{dice}**: ogni dado vale +1, 0 o −1. Sommali alla caratteristica."
roll_best:
  one: "Tira **{dice}**, tieni il più alto e aggiungi la caratteristica."
  other: "Tira **{dice}**, tieni i **{keep}** più alti e aggiungi la caratteristica."
roll_worst:
  one: "Tira **{dice}**, tieni il più basso e aggiungi la caratteristica."
  other: "Tira **{dice}**, tieni i **{keep}** più bassi e aggiungi la caratteristica."
roll_count: "Tira una riserva di **{dice}**. Ogni dado che mostra **{hits}** è un successo."
roll_under: "Tira **{dice}**. Riesci se ottieni il tuo punteggio o meno."
roll_d66: "Tira due **d6**. Il primo dà le decine, il secondo le unità."
outcomes: Esito del tiro
double: "Due {n}"
lookup: Tabella dei risultati
lookup_aside: ""
lookup_sides: il tuo dado è a sinistra
lookup_sum: prima del bonus
lookup_score: in base al punteggio
lookup_faces: contano i dadi segnati
lookup_tens: le decine sono a sinistra
odds: Le probabilità
out_of: "Su {total} tiri"
own_die: Tuo dado
opposing_die: Dado avversario
die_showing: "{die}: {n}"
bonus: Bonus
pool: Dadi
score: Valore
total: Totale
throws: Tiri
or_better: O più
beats: "Ne supera {n}"
beats_both: Due superati
beats_one: Uno superato
beats_neither: Nessuno
both: Due
one: Uno
neither: Nessuno
success: 1 successo
successes:
  one: "{n} successo"
  other: "{n} successi"
by_successes: La probabilità di ogni numero di successi.
at_or_under: Pari o sotto
over: Sopra
pool_of_none: Senza dadi, tirane due e tieni il più basso.
against: "Contro {die}"
in_percent: In percentuale.
with_helper: Aiuto
with_helper_note: "senza bonus sui tuoi due dadi, su {total}."
win: Vittoria
draw: Pareggio
loss: Sconfitta
margin: "Scarto {n}"
moves: Mosse
move: Mossa
reactions: Reazioni
reaction: Reazione
extra_moves: Altre mosse
moves_by_stat: Mosse e reazioni
tags: Etichette
weapons: Armi
gear: Equipaggiamento
vehicles: Veicoli
broken: Fuori uso
broken_at: "Fuori uso a {n}."
can_run_out: "Può esaurire: {supplies}."
escalation: Escalation

# Timers
timer: Orologio
timers: Orologi
threshold: Soglia
thresholds: Soglie
steps:
  one: "{n} passo"
  other: "{n} passi"
step: Passo
clock:
  one: "Un orologio da {n} segmento"
  other: "Un orologio da {n} segmenti"
grid: Una griglia a quadretti
joined_to: Collegato a
blank_timers: Orologi in bianco
threshold_cards: Carte soglia
scripted_timers: Orologi pronti
timers_of: "{name}: orologi"

# Missions
path: Percorso
paths: Percorsi di missioni
mission: Missione
missions: Missioni
mission_number: "{n} di {total}"
mission_extra: Extra
title: Titolo
briefing: Briefing
rating: Livello
location: Luogo
support: Supporto
objective: Obiettivo
intel: Informazioni
area: La zona
plan: Il piano
sketch: Schizzo
sealed: Sigillata
sealed_text: Questi ordini restano sigillati fino alla loro sessione.
truth: La verità
gm_note: Per il GM
actions: Azioni
react_with: "{reaction} + {stat}"
npcs: Personaggi
npc_missions: Compare in
npc_really: In realtà
npc_unexpected: A sorpresa
enemies: Nemici
enemy: Nemico
enemy_boxes: Danni
quirk: Peculiarità
spare: di riserva
aftermath: Conseguenze
leads: Porta a
leads_back: Torna a
route: L’itinerario
route_ending: Finale
route_see_table: Vedi tabella
handout: Handout
handouts: Handout
handout_notes: Cosa ne deduciamo
prop_to: A
prop_from: Da
prop_for: Per
prop_folio: Foglio
prop_date: Data
prop_telegram: Telegramma
prop_telegram_terms: Per ogni reclamo su questo telegramma esibire il presente modulo
prop_words: Parole
prop_cut: Ritaglia lungo il bordo
prop_reveal: Da consegnare
props_of: "{name}: oggetti da ritagliare"
countdown: Conto alla rovescia
countdown_rule: Avanza di un passo a ogni missione.
done: Giocata
overview: Quadro del percorso
overview_of: "{name}: quadro generale"
briefings_of: "{name}: briefing"
sealed_briefings_of: "{name}: briefing sigillati"
missions_of: "{name}: carte missione"
npcs_of: "{name}: personaggi"
sealed_npcs_of: "{name}: personaggi da svelare"
secret_map: Mappa del GM
secret_maps_of: "{name}: mappe segrete"
blank_missions: Carte missione in bianco

# Printing advice
copies_one: Una copia
copies_playbook: Una copia, se qualcuno lo gioca
copies_character: "Una copia, per {name}"
copies_rolls: Una copia ogni due giocatori
copies_timers: Una copia a sessione
copies_handout: Una copia, da tenere finché non viene trovata
copies_as_needed: Quante ne servono

# Game night
night: Sessione
night_number: "Sessione {n}"
players_packet: Fascicolo dei giocatori
gm_packet: Fascicolo del GM
new_player: Nuovo giocatore
house_rules: Regole della casa
night_cover: Prima di giocare
night_pool: Punti a testa
night_latest_sign: Ultimo segno
night_fork: Un bivio nel percorso
night_alternatives: Giocate una di queste
night_alternatives_aside: Spunta la loro scelta
night_print: Stampa e ritaglia
night_print_duplex: "Stampa **tutte le pagine** di ogni fascicolo una volta, a dimensioni effettive, **fronte-retro, sul lato lungo**."
night_print_duplex_short: "Stampa **tutte le pagine** di ogni fascicolo una volta, a dimensioni effettive, **fronte-retro, sul lato corto**."
night_print_fold: "Stampa **tutte le pagine** di ogni fascicolo una volta, a dimensioni effettive, **solo fronte**."
night_print_fronts: "Stampa **tutte le pagine** di ogni fascicolo una volta, a dimensioni effettive, **solo fronte**."
night_print_order: Ogni elemento ha i suoi fogli e il suo segnalibro, in quest’ordine.
night_own: Uno a ogni giocatore.
night_share: Uno ogni due giocatori.
night_table: Al centro del tavolo.
night_keep: Da tenere a portata di mano.
night_cut_briefing: Taglia lungo la linea. Una copia per ogni capo del tavolo.
night_cut_mission: Taglia lungo la linea. La verità è sul retro della carta.
night_fold_mission: Ritaglia ogni carta e piegala con la verità sul retro.
night_fronts_mission: Da tenere a portata di mano. La verità segue il briefing.
night_cut_timers: Ritaglia le carte.
night_cut_npcs: Ritaglia le carte. Consegna ciascuna al momento dell’incontro.
night_hold_briefing: Tienilo da parte e consegnalo solo se prendono questa strada.
night_hold_back: Toglili prima che i giocatori vedano il fascicolo, e ritagliali.
night_clues: Quando consegnare ogni indizio
night_clues_aside: Sono in fondo al fascicolo dei giocatori
night_any_time: quando serve alla storia
night_cast: Chi gioca cosa
night_events: Cos’è successo stasera
night_loose_ends: Per la prossima volta
night_face_down: Tienilo coperto finché non viene trovato.
night_blank_side: Questa facciata è volutamente bianca.

# Print files
stack_first_night: Prima serata
stack_first_mission: Prima missione
stack_one_sided: "{name}, solo fronte"
stack_print_long: Stampa ogni pagina una volta, su {paper} a grandezza reale, **fronte-retro, sul lato lungo**. Alcuni retri restano bianchi.
stack_print_short: Stampa ogni pagina una volta, su {paper} a grandezza reale, **fronte-retro, sul lato corto**. Alcuni retri restano bianchi.
stack_print_one_side: Stampa ogni pagina una volta, su {paper} a grandezza reale, **solo fronte**.
stack_backs: "Ogni retro segue il suo fronte: unisci i due fogli schiena contro schiena."
stack_yours: Per te
stack_yours_aside: Toglili per primi, con questa copertina
stack_hand_out: Da distribuire
stack_hand_out_aside: In quest’ordine
stack_hold_back: Da tenere da parte
stack_hold_back_aside: Coperti, fino al loro momento
stack_hold: Ritaglialo e consegnalo quando è il momento.
stack_cut_clues: Ritaglia ciascuno lungo il bordo.
stack_choose: Ogni giocatore ne sceglie uno.
stack_to_choose: deve ancora scegliere
stack_bring: Da riportare dall’ultima volta
stack_elsewhere: Non è in questa pila
stack_elsewhere_aside: Ognuno ha il suo file
stack_other_paper: stampa {file} su {paper}.
stack_precut: stampa {file} sui suoi fogli pretagliati.
