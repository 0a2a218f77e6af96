playbook_pages:
  - subtitle: carry
    blocks:
      - show: my_identity
      - columns:
          - - title: Profile
              aside: the last one written is yours
              table:
                columns: [{name: Profile, width: 1}, {name: What changed it, width: 1}]
                rows: [[""], [""], [""], [""]]
              stretch: false
          - - show: my_tracks
            - title: Dice pool
              aside: refills to your months-in
              fields: [d6, d8, d10, d12]
      - title: Burdens
        name: Burden
        table:
          numbered: true
          columns: [{name: What you carry, width: 10, lines: 2}, {name: Resolved, width: 1, boxes: 1}]
          rows: [[""], [""], [""], [""], [""], [""], [""], [""]]
      - title: Wounds
        aside: where, and how
        stretch: false
        table:
          columns: [{width: 2}, {width: 9}]
          rows: [[Shell-shocked], [Wounded], [Seriously wounded]]
      - show: my_blocks

  - title: In play
    notes: true
    blocks:
      - columns:
          - [{show: Profile changes}]
          - [{show: Resolving a burden}]
        widths: [6, 5]
      - {title: Fallout, aside: when it falls on you, show: Fallout on a grunt}
      - {show: Profile chart, stretch: false}
