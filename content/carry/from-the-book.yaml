# What only the game's own book can supply. docs/guides/house-rules.md shows how to fill these in from a file.
rules:
  - title: Profile chart
    aside: the largest die you may use
    table:
      columns:
        - {name: Profile, lines: 2}
        - {name: Approach 1, blank: true}
        - {name: Approach 2, blank: true}
        - {name: Approach 3, blank: true}
        - {name: Approach 4, blank: true}
      rows: [[""], [""], [""], [""], [""], [""]]

  - title: The squad
    aside: highest rank first
    table:
      numbered: true
      columns:
        - {name: Name, width: 11}
        - {name: Rank, width: 6}
        - {name: "Player, or fodder", width: 7}
        - {name: Wounded, width: 4, boxes: 1}
        - {name: Shell-shocked, width: 4, boxes: 1}
        - {name: Seriously wounded, width: 4, boxes: 1}
        - {name: Killed, width: 4, boxes: 1}
      blank_rows: 6

  - name: Ties
    stretch: false
    fields: ["On a tie, the book says"]
