out: printed
paper: a4
only: []
ink-saver: no
large-print: no
cards: fold
back-offset: 1, -0.5
png: no
jobs: 1
force: no
strict: yes
