Game: ferry
Playbook: Stoker
intro:
look: [Sooty, Singed]
stats: {grit: 2, wits: -1}
gear: lantern
