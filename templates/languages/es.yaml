# Kitbag's labels in Spanish. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.

# Everywhere
continued: continuación
notes: Notas
blank: En blanco
line: "{name}, línea {n}"
crossed_out: Tachado
table_result: Resultado
entry_name: Nombre
cross_out_aside: marca para tachar la línea
gm_only: Solo para el DJ
gm_short: DJ
gm_copy_of: "{name} (copia del DJ)"
redacted: censurado
card_back: Reverso
players_stamp: ""
landscape: horizontal
portrait: vertical
panel: "Panel {n} de {total}"

# Playbooks
playbook: Libreto
playbooks: Libretos
other_entries: Otras anotaciones
blank_playbook: Libreto en blanco
name: Nombre
player: Jugador
look: Aspecto
stats: Características
pick: "Elige {n}"
chosen: Elegido
my_moves: Tus movimientos
my_move: Movimiento
use: Uso
uses:
  one: una vez cada uno
  other: "hasta {n} veces cada uno"
points: Puntos
points_start: "{n} al empezar"
my_gear: Equipo
effect: Efecto
used: Usado
found: Hallado por el camino
tracks: Marcadores
blank_start: ¿Dónde empieza y por qué?
starts_at: "Empieza en {value}."
starts_at_lowest: "Empieza con el valor más bajo de los demás en {name}."
starts_at_highest: "Empieza con el valor más alto de los demás en {name}."
lowest: "{name} mín."
highest: "{name} máx."
crisis: Crisis
crisis_at: "Crisis en {value}."
damage: Daño
scars: Cicatrices
my_missions: Registro de misiones
my_missions_aside: marca los usos y puntos gastados
roster: Lista del grupo

# Rules
rolls: Resultados de las tiradas
screen: Pantalla del DJ
dice: Cómo tirar
die_letter: d
roll_sum: "Tira **{dice}** y suma la característica."
roll_opposed: "Tira un **{dice}** contra otro. Gana el más alto, por la diferencia."
roll_highest: "Tira una reserva de **{dice}** y quédate con el más alto."
roll_sizes: Cada bando tira su dado. Gana el más alto.
roll_beat: "Tira **{dice}** y suma la característica: es tu puntuación. Luego tira **{others}** y mira a cuántos supera. Empatar no basta."
roll_cap: "La puntuación máxima es **{n}**."
roll_fudge: "Tira **{dice}**: cada dado vale +1, 0 o −1. Súmalos a la característica."
roll_best:
  one: "Tira **{dice}**, quédate con el más alto y suma la característica."
  other: "Tira **{dice}**, quédate con los **{keep}** más altos y suma la característica."
roll_worst:
  one: "Tira **{dice}**, quédate con el más bajo y suma la característica."
  other: "Tira **{dice}**, quédate con los **{keep}** más bajos y suma la característica."
roll_count: "Tira una reserva de **{dice}**. Cada dado que saque **{hits}** es un éxito."
roll_under: "Tira **{dice}**. Tienes éxito si sacas tu puntuación o menos."
roll_d66: "Tira dos **d6**. El primero da las decenas y el segundo, las unidades."
outcomes: Qué significa la tirada
double: "Doble {n}"
lookup: Tabla de resultados
lookup_aside: ""
lookup_sides: tu dado, a la izquierda
lookup_sum: sin el bonificador
lookup_score: según tu puntuación
lookup_faces: cuentan los dados marcados
lookup_tens: las decenas, a la izquierda
odds: Probabilidades
out_of: "De cada {total} tiradas"
own_die: Tu dado
opposing_die: Dado rival
die_showing: "{die}: {n}"
bonus: Bonif.
pool: Dados
score: Valor
total: Total
throws: Tiradas
or_better: O más
beats: "Supera {n}"
beats_both: Supera ambos
beats_one: Supera uno
beats_neither: Ninguno
both: Ambos
one: Uno
neither: Ninguno
success: 1 éxito
successes:
  one: "{n} éxito"
  other: "{n} éxitos"
by_successes: La probabilidad de cada número de éxitos.
at_or_under: Igual o menor
over: Mayor
pool_of_none: Sin dados, tira dos y quédate con el más bajo.
against: "Contra {die}"
in_percent: En porcentaje.
with_helper: Ayuda
with_helper_note: "sin bonificador en tus dos dados, de {total}."
win: Victoria
draw: Empate
loss: Derrota
margin: "Por {n}"
moves: Movimientos
move: Movimiento
reactions: Reacciones
reaction: Reacción
extra_moves: Más movimientos
moves_by_stat: Movimientos y reacciones
tags: Etiquetas
weapons: Armas
gear: Equipo
vehicles: Vehículos
broken: Fuera de servicio
broken_at: "Se avería en {n}."
can_run_out: "Puede agotarse: {supplies}."
escalation: Escalada

# Timers
timer: Reloj
timers: Relojes
threshold: Umbral
thresholds: Umbrales
steps:
  one: "{n} paso"
  other: "{n} pasos"
step: Paso
clock:
  one: "Un reloj de {n} segmento"
  other: "Un reloj de {n} segmentos"
grid: Una cuadrícula
joined_to: Conecta con
blank_timers: Relojes en blanco
threshold_cards: Cartas de umbral
scripted_timers: Relojes preparados
timers_of: "{name}: relojes"

# Missions
path: Senda
paths: Sendas de misiones
mission: Misión
missions: Misiones
mission_number: "{n} de {total}"
mission_extra: Extra
title: Título
briefing: Informe
rating: Nivel
location: Lugar
support: Apoyo
objective: Objetivo
intel: Información
area: La zona
plan: El plan
sketch: Croquis
sealed: Bajo sello
sealed_text: Estas órdenes siguen selladas hasta que llegue su sesión.
truth: La verdad
gm_note: Para el DJ
actions: Acciones
react_with: "{reaction} + {stat}"
npcs: Personajes
npc_missions: Aparece en
npc_really: En realidad
npc_unexpected: Por sorpresa
enemies: Enemigos
enemy: Enemigo
enemy_boxes: Daño
quirk: Peculiaridad
spare: de reserva
aftermath: Consecuencias
leads: Lleva a
leads_back: Vuelve a
route: La ruta
route_ending: Final
route_see_table: Ver la tabla
handout: Ayuda de juego
handouts: Ayudas de juego
handout_notes: Lo que deducimos
prop_to: Para
prop_from: De
prop_for: Para
prop_folio: Folio
prop_date: Fecha
prop_telegram: Telegrama
prop_telegram_terms: Para cualquier reclamación sobre este telegrama, preséntese este impreso
prop_words: Palab.
prop_cut: Recorta por el borde
prop_reveal: Entregar
props_of: "{name}: atrezo para recortar"
countdown: Cuenta atrás
countdown_rule: Avanza un paso con cada misión.
done: Jugada
overview: Resumen de la senda
overview_of: "{name}: resumen"
briefings_of: "{name}: informes"
sealed_briefings_of: "{name}: informes sellados"
missions_of: "{name}: cartas de misión"
npcs_of: "{name}: personajes"
sealed_npcs_of: "{name}: personajes por revelar"
secret_map: Mapa del DJ
secret_maps_of: "{name}: mapas secretos"
blank_missions: Cartas de misión en blanco

# Printing advice
copies_one: Una copia
copies_playbook: Una copia, si alguien lo juega
copies_character: "Una copia, para {name}"
copies_rolls: Una copia por cada dos jugadores
copies_timers: Una copia por sesión
copies_handout: Una copia, guardada hasta que la encuentren
copies_as_needed: Las que hagan falta

# Game night
night: Sesión
night_number: "Sesión {n}"
players_packet: Dosier de los jugadores
gm_packet: Dosier del DJ
new_player: Jugador nuevo
house_rules: Reglas de la casa
night_cover: Antes de jugar
night_pool: Puntos por cabeza
night_latest_sign: Última señal
night_fork: La senda se bifurca
night_alternatives: Se juega una de estas
night_alternatives_aside: Marca su elección
night_print: Imprimir y recortar
night_print_duplex: "Imprime **todas las páginas** de cada dosier una vez, a tamaño real, **a doble cara, por el borde largo**."
night_print_duplex_short: "Imprime **todas las páginas** de cada dosier una vez, a tamaño real, **a doble cara, por el borde corto**."
night_print_fold: "Imprime **todas las páginas** de cada dosier una vez, a tamaño real, **a una cara**."
night_print_fronts: "Imprime **todas las páginas** de cada dosier una vez, a tamaño real, **a una cara**."
night_print_order: Cada cosa tiene sus propias hojas y su marcador, en este orden.
night_own: Uno para cada jugador.
night_share: Uno por cada dos jugadores.
night_table: En el centro de la mesa.
night_keep: Para tener a mano.
night_cut_briefing: Corta por la línea. Una copia para cada extremo de la mesa.
night_cut_mission: Corta por la línea. La verdad está en el reverso.
night_fold_mission: Recorta cada carta y dóblala con la verdad detrás.
night_fronts_mission: Para tener a mano. La verdad va tras el informe.
night_cut_timers: Recorta las cartas.
night_cut_npcs: Recorta las cartas. Entrega cada una cuando se conozcan.
night_hold_briefing: Guárdalo y entrégalo solo si toman este camino.
night_hold_back: Sácalas antes de que los jugadores vean el dosier y recórtalas.
night_clues: Cuándo entregar cada pista
night_clues_aside: Van al final del dosier de los jugadores
night_any_time: cuando convenga a la historia
night_cast: Quién juega qué
night_events: Qué ha pasado hoy
night_loose_ends: Para la próxima vez
night_face_down: Déjalo boca abajo hasta que lo encuentren.
night_blank_side: Esta cara queda en blanco a propósito.

# Print files
stack_first_night: Primera noche
stack_first_mission: Primera misión
stack_one_sided: "{name}, a una cara"
stack_print_long: Imprime todas las páginas una vez, en {paper} a tamaño real, **a doble cara, por el borde largo**. Algunos reversos quedan en blanco.
stack_print_short: Imprime todas las páginas una vez, en {paper} a tamaño real, **a doble cara, por el borde corto**. Algunos reversos quedan en blanco.
stack_print_one_side: Imprime todas las páginas una vez, en {paper} a tamaño real, **a una cara**.
stack_backs: "Cada reverso sigue a su anverso: junta las dos hojas por detrás."
stack_yours: Para ti
stack_yours_aside: Retíralas primero, con esta portada
stack_hand_out: Reparte
stack_hand_out_aside: En este orden
stack_hold_back: Guarda
stack_hold_back_aside: Boca abajo, hasta su momento
stack_hold: Recórtalo y entrégalo cuando llegue el momento.
stack_cut_clues: Recorta cada uno por su borde.
stack_choose: Cada jugador elige uno.
stack_to_choose: aún por elegir
stack_bring: Trae de la última vez
stack_elsewhere: No está en este montón
stack_elsewhere_aside: Cada uno tiene su propio archivo
stack_other_paper: imprime {file} en {paper}.
stack_precut: imprime {file} en sus hojas precortadas.
