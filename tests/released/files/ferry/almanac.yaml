sheet: Almanac
kind: sheet
audience: gm
orientation: both
sides: 2
emblem: boat.svg
stamp: Private
pages:
  - title: Soundings
    subtitle: Upper reach
    columns: 2
    portrait_columns: 1
    picture: boat.svg
    across: [Read before sailing.]
    blocks:
      - {name: signs, title: Signs, aside: At dusk, text: "Watch for _____ ahead.", note: Seldom wrong., style: note}
      - {picture: boat.svg, style: boxed}
      - {terms: [{name: Reach, text: Straight water}], style: ruled}
      - {steps: [{text: Cast off, steps: [Bow, Stern]}, Steer], start: 3, style: large}
      - title: Cargo
        stretch: no
        cross_out: yes
        table:
          columns:
            - {name: Goods, width: 2, lines: 2}
            - {name: Paid, width: 2, options: [aye, nay]}
            - {name: Crates, boxes: 2}
            - {blank: yes}
          rows: [[Salt]]
          blank_rows: 1
          numbered: yes
      - {title: Chores, checklist: [Bail, Scrub], style: plain}
      - title: Passenger
        stretch: no
        fields: [{name: Surname, value: Müller, width: 2}, {name: Class, options: [first, deck]}]
      - {stretch: no, fields: [{name: Trunks, boxes: 2}, {name: Story, lines: 2}]}
  - blocks:
      - {title: Depth, track: {min: 1, max: 3, highest: Wits}}
      - {title: Ebb, timer: {name: Mudflats, boxes: 4, style: clock}}
      - {title: Gossip, threshold: {name: Scandal, boxes: 2, style: boxes}}
      - widths: [1, 2]
        columns: [[{title: Watch, clock: 4}], [{title: Berths, grid: {columns: 3, rows: 1, numbered: yes}}]]
      - {title: Doodle, space: 10, stretch: no, blocks: [{text: "no, 05, 14:00, 1.50", style: typed}]}
      - {show: undertow}
      - {show: fares}
      - {show: Nerve, brief: yes}
