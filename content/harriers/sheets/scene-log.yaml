sheet: Scene log
every_night: true
copies: One a night, in the middle of the table
blocks:
  - fields: [{name: Mission, width: 3}, {name: Night, width: 1}]
  - {show: Details, style: note}
  - name: Detail
    cross_out: true
    table:
      columns: [{name: Detail, width: 5}, {name: Attached to, width: 3}, {name: Effect, width: 5}]
      blank_rows: 10
