# Kitbag's labels in French. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.
# `one` is for 0 and 1. In double quotes, \_ is the no-break space before a colon.

# Everywhere
continued: suite
notes: Notes
blank: Champ vide
line: "{name}, ligne {n}"
crossed_out: Rayé
table_result: Résultat
entry_name: Nom
cross_out_aside: cochez pour rayer la ligne
gm_only: Réservé au MJ
gm_short: MJ
gm_copy_of: "{name} (exemplaire du MJ)"
redacted: caviardé
card_back: Verso
players_stamp: ""
landscape: paysage
portrait: portrait
panel: "Volet {n} sur {total}"

# Playbooks
playbook: Livret
playbooks: Livrets
other_entries: Autres entrées
blank_playbook: Livret vierge
name: Nom
player: Joueur
look: Apparence
stats: Caractéristiques
pick: "{n} au choix"
chosen: Choisi
my_moves: Vos manœuvres
my_move: Manœuvre
use: Utilisation
uses:
  one: "{n} fois chacune"
  other: "jusqu’à {n} fois chacune"
points: Points
points_start: "{n} au départ"
my_gear: Équipement
effect: Effet
used: Utilisé
found: Trouvé en chemin
tracks: Jauges
blank_start: "Quelle valeur au départ, et pourquoi\_?"
starts_at: "Commencez à {value}."
starts_at_lowest: "Commencez à la plus basse valeur des autres en {name}."
starts_at_highest: "Commencez à la plus haute valeur des autres en {name}."
lowest: "{name} min."
highest: "{name} max."
crisis: Crise
crisis_at: "Crise à {value}."
damage: Dégâts
scars: Cicatrices
my_missions: Journal des missions
my_missions_aside: cochez utilisations et points dépensés
roster: Liste du groupe

# Rules
rolls: Résultats des jets
screen: Écran du MJ
dice: Lancer les dés
die_letter: d
roll_sum: "Lancez **{dice}** et ajoutez la caractéristique."
roll_opposed: "Lancez un **{dice}** contre un autre. Le plus haut l’emporte, et l’écart donne la marge."
roll_highest: "Lancez une réserve de **{dice}** et gardez le meilleur."
roll_sizes: Chaque camp lance son dé. Le plus haut l’emporte.
roll_beat: "Lancez **{dice}** et ajoutez la caractéristique\_: c’est votre score. Lancez ensuite **{others}** et comptez les dés qu’il bat. Une égalité ne suffit pas."
roll_cap: "Le score ne dépasse pas **{n}**."
roll_fudge: "Lancez **{dice}**\_: chaque dé vaut +1, 0 ou −1. Ajoutez-les à la caractéristique."
roll_best:
  one: "Lancez **{dice}**, gardez le meilleur et ajoutez la caractéristique."
  other: "Lancez **{dice}**, gardez les **{keep}** meilleurs et ajoutez la caractéristique."
roll_worst:
  one: "Lancez **{dice}**, gardez le plus bas et ajoutez la caractéristique."
  other: "Lancez **{dice}**, gardez les **{keep}** plus bas et ajoutez la caractéristique."
roll_count: "Lancez une réserve de **{dice}**. Chaque dé qui fait **{hits}** est un succès."
roll_under: "Lancez **{dice}**. Vous réussissez si le jet est inférieur ou égal à votre score."
roll_d66: "Lancez deux **d6**. Le premier donne les dizaines, le second les unités."
outcomes: Lire le résultat
double: "Deux {n}"
lookup: Table des résultats
lookup_aside: ""
lookup_sides: votre dé est à gauche
lookup_sum: avant le bonus
lookup_score: selon votre score
lookup_faces: les dés marqués comptent
lookup_tens: les dizaines sont à gauche
odds: Les chances
out_of: "Sur {total} jets"
own_die: Votre dé
opposing_die: Dé adverse
die_showing: "{die}\_: {n}"
bonus: Bonus
pool: Dés
score: Score
total: Total
throws: Jets
or_better: Ou mieux
beats: "En bat {n}"
beats_both: Deux battus
beats_one: Un battu
beats_neither: Aucun battu
both: Deux
one: Un
neither: Aucun
success: 1 succès
successes: "{n} succès"
by_successes: Les chances d’obtenir chaque nombre de succès.
at_or_under: Réussite
over: Échec
pool_of_none: Sans dé, lancez-en deux et gardez le plus bas.
against: "Contre {die}"
in_percent: En pourcentage.
with_helper: Aidé
with_helper_note: "sans bonus sur vos deux dés, sur {total}."
win: Victoire
draw: Égalité
loss: Défaite
margin: "Écart {n}"
moves: Manœuvres
move: Manœuvre
reactions: Réactions
reaction: Réaction
extra_moves: Autres manœuvres
moves_by_stat: Manœuvres et réactions
tags: Marqueurs
weapons: Armes
gear: Équipement
vehicles: Véhicules
broken: Hors d’usage
broken_at: "Hors d’usage à {n}."
can_run_out: "Peut manquer\_: {supplies}."
escalation: Escalade

# Timers
timer: Horloge
timers: Horloges
threshold: Seuil
thresholds: Seuils
steps:
  one: "{n} étape"
  other: "{n} étapes"
step: Étape
clock:
  one: "Une horloge à {n} segment"
  other: "Une horloge à {n} segments"
grid: Un quadrillage
joined_to: Relié à
blank_timers: Horloges vierges
threshold_cards: Cartes de seuil
scripted_timers: Horloges préparées
timers_of: "{name}\_: horloges"

# Missions
path: Parcours
paths: Parcours de missions
mission: Mission
missions: Missions
mission_number: "{n} sur {total}"
mission_extra: Bonus
title: Titre
briefing: Briefing
rating: Niveau
location: Lieu
support: Soutien
objective: Objectif
intel: Renseignements
area: La zone
plan: Le plan
sketch: Croquis
sealed: Sous scellés
sealed_text: Ces ordres restent scellés jusqu’à leur séance.
truth: La vérité
gm_note: Pour le MJ
actions: Actions
react_with: "{reaction} + {stat}"
npcs: Personnages
npc_missions: Apparaît dans
npc_really: En réalité
npc_unexpected: Surprise
enemies: Ennemis
enemy: Ennemi
enemy_boxes: Dégâts
quirk: Particularité
spare: en réserve
aftermath: Conséquences
leads: Mène à
leads_back: Retour à
route: L’itinéraire
route_ending: Fin
route_see_table: Voir le tableau
handout: Aide de jeu
handouts: Aides de jeu
handout_notes: Ce que nous en déduisons
prop_to: À
prop_from: De
prop_for: Pour
prop_folio: Folio
prop_date: Date
prop_telegram: Télégramme
prop_telegram_terms: Pour toute réclamation concernant ce télégramme, présenter cette formule
prop_words: Mots
prop_cut: Découpez le long du bord
prop_reveal: À remettre
props_of: "{name}\_: accessoires à découper"
countdown: Compte à rebours
countdown_rule: Une étape passe à chaque mission.
done: Jouée
overview: Aperçu du parcours
overview_of: "{name}\_: aperçu"
briefings_of: "{name}\_: briefings"
sealed_briefings_of: "{name}\_: briefings scellés"
missions_of: "{name}\_: cartes de mission"
npcs_of: "{name}\_: personnages"
sealed_npcs_of: "{name}\_: personnages à révéler"
secret_map: Plan du MJ
secret_maps_of: "{name}\_: plans secrets"
blank_missions: Cartes de mission vierges

# Printing advice
copies_one: Un exemplaire
copies_playbook: Un exemplaire, si quelqu’un le joue
copies_character: "Un exemplaire, pour {name}"
copies_rolls: Un exemplaire pour deux joueurs
copies_timers: Un exemplaire par séance
copies_handout: Un exemplaire, à garder jusqu’à sa découverte
copies_as_needed: Selon les besoins

# Game night
night: Séance
night_number: "Séance {n}"
players_packet: Dossier des joueurs
gm_packet: Dossier du MJ
new_player: Nouveau joueur
house_rules: Règles maison
night_cover: Avant de jouer
night_pool: Points chacun
night_latest_sign: Dernier signe
night_fork: Le parcours bifurque
night_alternatives: Jouez l’une d’elles
night_alternatives_aside: Cochez leur choix
night_print: Imprimer et découper
night_print_duplex: "Imprimez **toutes les pages** de chaque dossier une fois, en taille réelle, **en recto verso, bord long**."
night_print_duplex_short: "Imprimez **toutes les pages** de chaque dossier une fois, en taille réelle, **en recto verso, bord court**."
night_print_fold: "Imprimez **toutes les pages** de chaque dossier une fois, en taille réelle, **en recto seul**."
night_print_fronts: "Imprimez **toutes les pages** de chaque dossier une fois, en taille réelle, **en recto seul**."
night_print_order: Chaque élément a ses propres feuilles et son signet, dans cet ordre.
night_own: Un par joueur.
night_share: Un pour deux joueurs.
night_table: Au centre de la table.
night_keep: À garder près de vous.
night_cut_briefing: Coupez sur le trait. Un exemplaire à chaque bout de la table.
night_cut_mission: Coupez sur le trait. La vérité est au verso de la carte.
night_fold_mission: Découpez chaque carte et pliez-la, la vérité au dos.
night_fronts_mission: À garder près de vous. La vérité suit le briefing.
night_cut_timers: Découpez les cartes.
night_cut_npcs: Découpez les cartes. Remettez chacune lors de la rencontre.
night_hold_briefing: À ne remettre que s’ils prennent cette voie.
night_hold_back: Retirez-les avant que les joueurs ne voient le dossier, puis découpez-les.
night_clues: Quand remettre chaque indice
night_clues_aside: Ils sont à la fin du dossier des joueurs
night_any_time: quand l’histoire s’y prête
night_cast: Qui joue quoi
night_events: Ce qui s’est passé ce soir
night_loose_ends: Pour la prochaine fois
night_face_down: À garder face cachée jusqu’à sa découverte.
night_blank_side: Cette page est volontairement vierge.

# Print files
stack_first_night: Première soirée
stack_first_mission: Première mission
stack_one_sided: "{name}, recto seul"
stack_print_long: Imprimez chaque page une fois, sur {paper} en taille réelle, **recto verso, bord long**. Certains versos restent blancs.
stack_print_short: Imprimez chaque page une fois, sur {paper} en taille réelle, **recto verso, bord court**. Certains versos restent blancs.
stack_print_one_side: Imprimez chaque page une fois, sur {paper} en taille réelle, **en recto seul**.
stack_backs: "Chaque verso suit son recto : mettez les deux feuilles dos à dos."
stack_yours: Pour vous
stack_yours_aside: À retirer d’abord, avec cette page
stack_hand_out: À distribuer
stack_hand_out_aside: Dans cet ordre
stack_hold_back: À garder
stack_hold_back_aside: Face cachée, jusqu’au bon moment
stack_hold: Découpez-le, et remettez-le le moment venu.
stack_cut_clues: Découpez chacun le long de son bord.
stack_choose: Chaque joueur en choisit un.
stack_to_choose: doit encore choisir
stack_bring: À rapporter de la dernière fois
stack_elsewhere: Absent de cette pile
stack_elsewhere_aside: Chacun a son propre fichier
stack_other_paper: imprimez {file} sur {paper}.
stack_precut: imprimez {file} sur ses feuilles prédécoupées.
