sheet: Campaign log
copies: One for the whole campaign
first_night: no
blocks:
  - title: The tally
    aside: clones killed or captured
    grid: {columns: 20, rows: 5, numbered: true}
  - title: Nights played
    table:
      numbered: true
      columns: [{name: Date, width: 2}, {name: Mission, width: 4}, {name: How it went, width: 7}, {name: Clones, width: 2}]
      blank_rows: 6
  - columns:
      - - title: The fallen
          table:
            columns: [{name: Harrier, width: 2}, {name: Where and how, width: 3}]
            blank_rows: 4
      - - {show: Between missions}
        - {title: Loose ends, lines: 1}
