sheet: Squad roster
every_night: true
copies: One, in the middle of the table
blocks:
  - {title: Order of rank, show: The squad}
  - {title: Fallout, aside: when it falls on fodder, show: Fallout on fodder}
