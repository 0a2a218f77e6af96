sheet: Squad roster
audience: gm
orientation: landscape
every_night: true
first_night: no
copies: One for the whole campaign
blocks:
  - {show: roster, stretch: false}
  - {title: "Bonds, feuds and threads to pull", lines: 1}
  - {title: As they start, show: playbooks}
