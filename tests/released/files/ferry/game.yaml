format: 1
title: Night Ferry
language: en
credit: Written aboard
x-boat: &boat {file: boat.svg, alt: A hull, caption: Seen abeam}
theme:
  colours: {main: "#1f4e5f", accent: "#b3541e", tint: "#e8f0f2"}
  fonts: {heading: {name: Fira Sans}, body: Fira Sans Condensed, typed: IBM Plex Mono}
  emblem: boat.svg
labels: {scars: Regrets, pick: "Take {n}"}
stats: [{name: Grit, text: Staying afloat}, Wits]
dice:
  roll: d6 vs d6
  text: Throw against the river.
  outcomes: {0: Deadlock, 1-2: Narrowly, 3+: Handsomely}
  bonuses: [0, 1]
  opposing_bonuses: [0, 1]
  clamp: no
  helper: yes
moves: [{name: Row, text: Pull **hard** upstream., stat: Grit, summary: Pull}]
reactions: [{name: Duck, text: Mind the boom., stat: Wits}]
extra_moves: [{name: Haggle, text: Lower the fare.}]
points: {start: 2, per_mission: 1, uses: 2, text: Spend them wisely.}
tracks:
  Nerve: {min: -1, max: 3, low: Panic, high: Hubris, text: Fog wears it., start: 0, per_mission: 1}
  Soak: {boxes: 3, motto: Stay dry, note: Rain counts., ask: Who pushed you?}
  Rank: {steps: [d6, d8], start: d6}
damage: {boxes: 2, text: Bruises linger., last: Drowned}
scars: {boxes: 1}
wear: {name: Worn, text: Nearly useless}
tags: [{name: long, text: Reaches the bank}, {name: bright, text: Dazzles}]
weapons: [{name: boathook, tags: [long], text: Ash and iron}]
gear: [{name: lantern, tags: [bright]}, {name: rope, count: 2, text: Tarred}]
vehicles: [{name: skiff, boxes: 3, supplies: [oil], text: Leaky}]
escalation: [{name: Calm, text: Ripples, examples: [herons]}, Flood]
timers:
  style: boxes
  sizes: [4]
  text: Tides turn.
  thresholds: Noise carries.
  cards: [{name: Alarm, boxes: 3, crisis: Bells}]
gm:
  rules: [{name: undertow, title: Undertow, text: Drag somebody under.}]
  timers: [{name: Squall, text: Hourly, steps: [Gusts], crisis: Capsize, supplies: [canvas], style: lines}]
playbook_pages:
  - title: Papers
    subtitle: Crew
    columns: 2
    across: [{show: my_identity}, {show: my_stats}]
    blocks: [{show: my_moves}, {show: my_gear}, {show: my_blocks}]
  - notes: yes
    blocks: [{show: my_tracks}, {show: my_damage}, {show: my_scars}, {show: my_missions}]
blank_playbook: yes
playbooks:
  - name: Pilot
    intro: Knows every shoal.
    emblem: boat.svg
    picture: *boat
    facts: {Home: Eastbank, Age: ""}
    look: [[Weathered, Dapper], [Barefoot, Booted]]
    stats: {Grit: +1}
    gear: [rope, {name: gaff, use: boathook, with: [lantern]}, {name: charm, blank: yes}]
    choices: [{label: Keepsake, pick: 1, from: [compass, whistle]}]
    moves: [{name: Sound, text: Call the depth., uses: 1}, {name: Drift, text: Let go.}]
    pick_moves: 1
    tracks: {Nerve: {lowest: Grit}}
    blocks: [{title: Debts, lines: 2, cross_out: yes, stretch: no}]
paths:
  - name: Downriver
    pitch: Reach the estuary.
    emblem: boat.svg
    countdown:
      name: Spring tide
      boxes: 3
      gm: {plan: Breach the dyke., steps: [Seepage, Cracks], crisis: Deluge}
    bestiary:
      - name: Eel
        text: Slippery
        quirk: Hums
        boxes: 2
        details: [{name: Slime, text: Hard to grip}]
        actions: [{name: Lash, text: From below., reaction: Duck, weapon: boathook}]
    missions:
      - title: The Lock
        rating: 1
        escalation: Calm
        location: Millrace
        support: One mule
        objective: Open the gates.
        intel: The keeper sleeps.
        area: Mossy walls.
        picture: boat.svg
        credit: By the purser
        handouts: [{title: Ticket, text: Admit nobody., picture: boat.svg, stamp: Void, reveal: After supper}]
        gm:
          truth: The keeper is bribed.
          note: Whisper.
          picture: boat.svg
          actions: [{name: Sluice, text: Water surges.}]
          enemies: [{use: Eel, count: 2, spare: 1}]
          timers: [{name: Dawn, steps: [Grey], crisis: Sunrise}]
          thresholds: [{name: Suspicion, boxes: 2}]
          aftermath: A ledger surfaces.
          leads: [The Weir]
      - {title: The Weir, rating: 2, spoiler: yes, objective: Shoot the rapids.}
sheets:
  - name: Log
    every_night: yes
    copies: One a crossing
    blocks: [{fields: [Mission, Night]}, {show: roster, stretch: no}]
decks:
  - {name: Stores, size: bridge, audience: gm, from: [moves, gear, enemies]}
