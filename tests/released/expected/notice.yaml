form: notice
game: ferry
format: 1
fields:
  signed: The harbour master, 14:00
