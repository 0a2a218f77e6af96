title: Harriers
language: en-GB
credit: An unofficial kit, in its own words. The game belongs to its author.

theme:
  name: dossier
  emblem: {file: art/harriers.svg, alt: "The Harriers’ badge, a hawk on a shield"}

labels:
  players_stamp: Top secret
  my_moves: Special actions
  my_move: Special action
  uses: "each up to {n} times a mission"
  my_gear: Kit
  found: Scrounged
  moves: Basic actions
  move: Action
  extra_moves: Further actions
  moves_by_stat: Act, or react
  outcomes: What the margin buys
  lookup: Black against white
  lookup_aside: after bonuses
  own_die: Black
  opposing_die: White
  with_helper_note: "Trust 0 and no stat, out of {total}."
  tags: Weapon details
  gear: Other gear
  can_run_out: "LL applies to {supplies}."
  enemy_boxes: Incapacitated
  actions: Location actions
  countdown: Final countdown
  handout: Clue
  handouts: Clues
  roster: Squad
  starts_at_lowest: "Start at the lowest {name} among the other Harriers."
  starts_at_highest: "Start at the highest {name} among the other Harriers."
  sealed_text: The Chief will open these orders when you have earned them.

stats:
  - {name: Tough, text: "Strength, grit and stamina"}
  - {name: Precise, text: "Aim, grace and instinct"}
  - {name: Clever, text: "Wit, will and learning"}

dice:
  roll: d6 vs d6
  helper: true
  bonuses: [-2, -1, 0, +1, +2, +3]
  opposing_bonuses: [0, +1]
  text: |
    1. When the stakes are real, the table picks the action. Only players roll.
    2. Throw a **black die** for your heroism and a **white die** for the challenge.
    3. Add your stat and bonuses to **black**. For great danger the GM may add +1 to **white**.
    4. Bonuses stack, but each die stays within 1 to 6.
    5. Higher black wins; higher white loses. The margin buys details for the winner: you, or the GM.
  outcomes:
    0: Each side adds one detail.
    1: One detail, if you, your gear or an ally takes a bad one too.
    2: One detail.
    3: One detail, plus one for the situation or a timer.
    4: One detail, and an ally adds another.
    5: Two details.

points:
  start: 2
  per_mission: 1
  uses: 3
  text: Each use costs one. Finish a mission, and the pool grows by one and refills.

tracks:
  Trust:
    min: -2
    max: 2
    text: >-
      Trust moves on every helped roll: **up 1** if you keep your helper’s black die, **down 1** if
      you keep your own. On equal dice you still choose.
    low: Your helper tells how they warm to you. Reset Trust to 0.
    high: Your helper tells how they doubt or spurn you. Reset Trust to 0.
  Loyalty:
    min: -2
    max: 2
    text: >-
      Roll + Loyalty to ask the Chief for aid (the GM’s details are what the Chief thinks you need),
      or to obey an order you balk at when no stat fits. A win is **up 1**, a loss **down 1**, a draw
      no change.
    low: Tell how Command proves noble, respectful or frank. Reset Loyalty to 0.
    high: Tell how Command is two-faced, callous or lying. Reset Loyalty to 0.

damage:
  boxes: 5
  text: Fill the fifth line and you are **incapacitated**.
  last: "**Dead.** Any damage beyond the fifth."

scars:
  boxes: 10
  text: Each healed detail leaves one. Your table may retire a Harrier at ten.

escalation:
  - name: Mundane
    examples: [a small metal box, a chandelier]
  - name: Unusual
    examples: [a broken evil device, black candles]
  - name: Tainted
    examples: [an evil device that works, a bloody altar]
  - name: Corrupted
    examples: [a powerful evil device, human sacrifice]
  - name: Vile
    examples: [a truly evil device at work, a ritual that succeeds]

timers:
  style: lines
  sizes: [3, 4, 5, 6, 7, 10]
  text: >-
    A **timer** runs on with time. Each step is a detail: a phrase for something the Harriers can
    notice. The last step is the **crisis**. Quick thinking may change a timer, or end it.
  thresholds: >-
    A **threshold** fills with deeds, not time: each fitting detail is one step. The last step is
    the **crisis**, and cannot be dodged.
  cards:
    - name: Ally
      text: Answers a Call to Arms, with a rifle, a pistol or a trap.
      boxes: 3
      crisis: Incapacitated
    - name: Trap
      text: Each detail spent on building it is a step.
      boxes: 3
      crisis: Completed trap
    - name: Forgery
      text: Papers on their way to becoming convincing papers.
      boxes: 3
      crisis: Convincing
    - name: Infiltration
      text: Each GM detail is a step. Tight security needs fewer.
      boxes: 3
      crisis: Captured

blank_playbook: true
