character: Ирина Łoś
game: ferry
format: 1
playbook: Pilot
player: Sam
facts:
  Age: '05'
look:
  - Weathered
  - Barefoot
stats:
  Wits: +1
picks:
  - compass
  - Sound
tracks:
  Nerve: +2
  Soak: 1
  Rank: d8
damage:
  - Cracked rib
scars:
  - Left a friend
fields:
  move-sound-use-1: yes
  points: 2
  gear-rope-used-1: yes
  gear-gaff-worn: yes
  gear-charm-effect: 'no'
  debts-1-crossed-out: yes
  debts-1: 'Room #4: a shilling'
  track-soak-answer: |-
    The mate.
    Twice.
  track-soak-3: yes
  damage-1-crossed-out: yes
  mission-1-title: First crossing
