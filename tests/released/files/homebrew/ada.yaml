game: ferry
character: Ада Brożek
playbook: Pilot
player: Jo
facts: {Age: 41}
look: [Dapper, Booted]
stats: {Wits: +2}
picks: [whistle, Drift]
tracks: {Soak: 2, Rank: d8}
damage: [Sprained wrist]
scars: [Sold the dinghy]
fields: {debts-1: Owes the cook, debts-1-crossed-out: yes}
