# Every fixed word on Kitbag's pages. A game's `labels:` replaces any of them.
# A word in {braces} is filled in, and may be moved or left out.
# One that holds a number may have plural forms, as `steps` does. languages/ has the translations.

# Everywhere
continued: continued
notes: Notes
blank: Blank
line: "{name}, line {n}"
crossed_out: Crossed out
table_result: Result
entry_name: Name
cross_out_aside: tick a box to cross its line out
gm_only: GM only
gm_short: GM
gm_copy_of: "{name} (GM’s copy)"
redacted: blacked out
card_back: Back
players_stamp: ""
landscape: landscape
portrait: portrait
panel: "Panel {n} of {total}"

# Playbooks
playbook: Playbook
playbooks: Playbooks
other_entries: Other entries
blank_playbook: Blank playbook
name: Name
player: Player
look: Look
stats: Stats
pick: "Pick {n}"
chosen: Chosen
my_moves: Your moves
my_move: Move
use: Use
uses:
  one: once each
  other: "each up to {n} times"
points: Points
points_start: "{n} to start"
my_gear: Gear
effect: Effect
used: Used
found: Found on the way
tracks: Tracks
blank_start: Where does it start, and why?
starts_at: "Start at {value}."
starts_at_lowest: "Start at the lowest {name} among the others."
starts_at_highest: "Start at the highest {name} among the others."
lowest: "lowest {name}"
highest: "highest {name}"
crisis: Crisis
crisis_at: "Crisis at {value}."
damage: Damage
scars: Scars
my_missions: Mission record
my_missions_aside: tick uses and points as you spend them
roster: Roster

# Rules
rolls: Roll results
screen: GM screen
dice: How to roll
die_letter: d
roll_sum: "Roll **{dice}** and add the stat."
roll_opposed: "Roll a **{dice}** against another. The higher wins, by the difference."
roll_highest: "Roll a pool of **{dice}** and keep the highest."
roll_sizes: Each side rolls its die. The higher wins.
roll_beat: "Roll **{dice}** and add the stat, for your score. Then roll **{others}**, and see how many your score beats. A tie is not beaten."
roll_cap: "A score stops at **{n}**."
roll_fudge: "Roll **{dice}**: each die is +1, 0 or −1. Add them to the stat."
roll_best: "Roll **{dice}**, keep the highest **{keep}**, and add the stat."
roll_worst: "Roll **{dice}**, keep the lowest **{keep}**, and add the stat."
roll_count: "Roll a pool of **{dice}**. Each die that shows **{hits}** is a success."
roll_under: "Roll **{dice}**. You succeed if it shows your score or less."
roll_d66: Roll two **d6**. Read the first as the tens, and the second as the units.
outcomes: What the roll means
double: "Double {n}"
lookup: Look it up
lookup_aside: ""
lookup_sides: your die is down the side
lookup_sum: before the bonus
lookup_score: by your score
lookup_faces: the marked dice count
lookup_tens: the tens are down the side
odds: The odds
out_of: "Out of {total}"
own_die: Your die
opposing_die: Opposing die
die_showing: "{die} showing {n}"
bonus: Bonus
pool: Dice
score: Score
total: Total
throws: Throws
or_better: Or better
beats: "Beats {n}"
beats_both: Beats both
beats_one: Beats one
beats_neither: Beats neither
both: Both
one: One
neither: Neither
success: 1 success
successes:
  one: "{n} success"
  other: "{n} successes"
by_successes: The chance of each number of successes.
at_or_under: At or under
over: Over
pool_of_none: "With no dice, roll two and keep the lower."
against: "Against {die}"
in_percent: In percent.
with_helper: Helped
with_helper_note: "no bonus on either of your dice, out of {total}."
win: Win
draw: Draw
loss: Loss
margin: "By {n}"
moves: Moves
move: Move
reactions: Reactions
reaction: Reaction
extra_moves: More moves
moves_by_stat: Moves and reactions
tags: Tags
weapons: Weapons
gear: Gear
vehicles: Vehicles
broken: Broken
broken_at: "Broken at {n}."
can_run_out: "Can run out of {supplies}."
escalation: Escalation

# Timers
timer: Timer
timers: Timers
threshold: Threshold
thresholds: Thresholds
steps:
  one: "{n} step"
  other: "{n} steps"
step: Step
clock:
  one: "A clock of {n} segment"
  other: "A clock of {n} segments"
grid: A grid of squares
joined_to: Joined to
blank_timers: Blank timers
threshold_cards: Threshold cards
scripted_timers: Scripted timers
timers_of: "{name}: timers"

# Missions
path: Path
paths: Mission paths
mission: Mission
missions: Missions
mission_number: "{n} of {total}"
mission_extra: Extra
title: Title
briefing: Briefing
rating: Rating
location: Location
support: Support
objective: Objective
intel: Intel
area: The area
plan: The plan
sketch: Sketch
sealed: Sealed
sealed_text: These orders stay sealed until their night comes.
truth: The truth
gm_note: For the GM
actions: Actions
react_with: "{reaction} + {stat}"
npcs: People
npc_missions: Met in
npc_really: Really
npc_unexpected: Unexpected
enemies: Enemies
enemy: Enemy
enemy_boxes: Harm
quirk: Quirk
spare: spare
aftermath: Aftermath
leads: Leads to
leads_back: Back to
route: The route
route_ending: Ending
route_see_table: See the table
handout: Handout
handouts: Handouts
handout_notes: What we make of it
prop_to: To
prop_from: From
prop_for: For
prop_folio: Folio
prop_date: Date
prop_telegram: Telegram
prop_telegram_terms: Any inquiry about this message should be accompanied by this form
prop_words: Words
prop_cut: Cut along the edge
prop_reveal: Hand over
props_of: "{name}: props to cut out"
countdown: Countdown
countdown_rule: One step passes with each mission.
done: Done
overview: Path overview
overview_of: "{name}: overview"
briefings_of: "{name}: briefings"
sealed_briefings_of: "{name}: sealed briefings"
missions_of: "{name}: mission cards"
npcs_of: "{name}: people"
sealed_npcs_of: "{name}: people to reveal"
secret_map: GM’s map
secret_maps_of: "{name}: secret maps"
blank_missions: Blank mission cards

# Printing advice
copies_one: One
copies_playbook: One, if someone plays it
copies_character: One, for {name}
copies_rolls: One for every two players
copies_timers: One a night
copies_handout: One, kept back until it is found
copies_as_needed: As needed

# Game night
night: Night
night_number: "Night {n}"
players_packet: Players’ packet
gm_packet: GM’s packet
new_player: New player
house_rules: House rules
night_cover: Before you play
night_pool: Points each
night_latest_sign: Latest sign
night_fork: A fork in the path
night_alternatives: Play one of these
night_alternatives_aside: Tick their choice
night_print: Print and cut
night_print_duplex: Print **every page** of each packet once, at actual size, **two-sided, flipped on the long edge**.
night_print_duplex_short: Print **every page** of each packet once, at actual size, **two-sided, flipped on the short edge**.
night_print_fold: Print **every page** of each packet once, at actual size, **on one side**.
night_print_fronts: Print **every page** of each packet once, at actual size, **on one side**.
night_print_order: Each thing has its own sheets and its own bookmark, in this order.
night_own: One to each player.
night_share: One between two players.
night_table: In the middle of the table.
night_keep: Keep it by you.
night_cut_briefing: Cut on the line. One copy for each end of the table.
night_cut_mission: Cut on the line. The truth is on the card’s back.
night_fold_mission: Cut out each card, and fold it with the truth behind.
night_fronts_mission: Keep it by you. The truth follows the briefing.
night_cut_timers: Cut the cards apart.
night_cut_npcs: Cut the cards apart. Hand each over when they meet.
night_hold_briefing: Hold it back, and hand it out only if they go this way.
night_hold_back: Take these out before the players see the packet, and cut them out.
night_clues: When to hand over each clue
night_clues_aside: They are last in the players’ packet
night_any_time: when it suits the story
night_cast: Who plays what
night_events: What happened tonight
night_loose_ends: For next time
night_face_down: Keep this face down until it is found.
night_blank_side: This side is meant to be blank.

# Print files
stack_first_night: First night
stack_first_mission: First mission
stack_one_sided: "{name}, one-sided"
stack_print_long: Print every page once, on {paper} at actual size, **two-sided, flipped on the long edge**. Some backs are meant to be blank.
stack_print_short: Print every page once, on {paper} at actual size, **two-sided, flipped on the short edge**. Some backs are meant to be blank.
stack_print_one_side: Print every page once, on {paper} at actual size, **on one side**.
stack_backs: "A back follows its front: put the two sheets back to back."
stack_yours: Yours
stack_yours_aside: Lift these off first, with this cover
stack_hand_out: Hand out
stack_hand_out_aside: In this order
stack_hold_back: Hold back
stack_hold_back_aside: Face down, until their moment
stack_hold: Cut it out, and hand it over when its moment comes.
stack_cut_clues: Cut each out along its edge.
stack_choose: Each player picks one.
stack_to_choose: still to choose
stack_bring: Bring from last time
stack_elsewhere: Not in this file
stack_elsewhere_aside: Each has a file of its own
stack_other_paper: print {file} on {paper}.
stack_precut: print {file} on its pre-cut sheets.
