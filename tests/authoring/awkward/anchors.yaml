# A path that repeats itself.
game: harriers
path: &name Echoes
x-guard: &guard
  name: Guard   # The usual sort.
  boxes: 3
  actions: &attacks
    - &shove {name: Shove, text: Hard.}
    # The loud one.
    - &shout
      name: Shout
      text: &loud Very loudly.
x-big: &big {boxes: 6, quirk: Tall}
bestiary:
  - *guard
  - <<: *guard   # With another name.
    name: Sergeant
  - {<<: [*big, *guard], name: Giant}
  - name: Dog
    actions: [*shove, *shout]
    text: *loud
missions:
  - title: *name
    gm:
      actions: *attacks
  - &last Second
  - title: !!str Third
    gm: {leads: *last}
