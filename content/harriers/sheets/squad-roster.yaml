sheet: Squad roster
audience: gm
orientation: landscape
every_night: true
copies: One for the whole campaign
blocks:
  - show: roster
  - {title: As they start, show: playbooks}
