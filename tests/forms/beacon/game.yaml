title: Beacon
stats: [Nerve, Wits, Heart]
tracks:
  Dread: {boxes: 4}
  Standing: {min: -2, max: 2, start: 0}
damage: {boxes: 4, last: Lost at sea}
scars: {boxes: 2}
points: {start: 2, per_mission: 1, uses: 2}
timers: {sizes: []}
blank_playbook: true
