%YAML 1.1
---
Deck  :   "Odds & Ends"     # Lined
'size':   'tarot'           # up.
back:
hide: ~
x-nested:
- - a
  - b   # Second.
-   - c
    -
-
  k: v
- [x: y, {p, q: }, [], {}]
- k:
    # Above the only one.
    - one

cards:
# The first.
- title: Knife
  text: |+  # Kept.
    One
      # Not a comment.

    Two

  # About its facts.
  facts: {Cost: 1,   Type: "a, b", Blank: }

# ---- Tools ----

-   title: Plain words
        that go on
    text: >-
        Folded
        words.
    subtitle: "Quoted
      and long"
    count: 2  # Two,
              # since one gets lost.
    gm:
        text:
            On the next line
- Rope
- {title: Lamp,   # Brass.
   text: Lit.,
   count: 1}
- title: List
  blocks: [
    # Before.
    one,   # After.
    {text: two},
    three,
  ]
# The end.
...
