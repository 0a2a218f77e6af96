playbook_pages:
  - subtitle: Harrier personnel file
    blocks:
      - show: my_identity
      - show: my_stats
      - columns:
          - [{show: my_moves}, {show: my_gear}]
          - [{show: my_tracks, brief: true}, {show: my_damage}]
      - {show: outcomes, brief: true, aside: "black + stat against white"}

  - title: Service record
    blocks:
      - columns:
          - - show: my_scars
            - {title: How Trust moves, show: Trust}
          - - {title: Details, aside: "use one up for +1, then cross it out", lines: 4, cross_out: true}
            - show: Helping
            - {title: How Loyalty moves, show: Loyalty}
      - show: my_blocks
      - title: The squad
        stretch: false
        table:
          columns: [{name: Harrier, width: 4}, {name: Playbook, width: 3}, {name: What I make of them, width: 8}]
          blank_rows: 4
      - show: my_missions
