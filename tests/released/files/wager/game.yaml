title: Wager
dice: {roll: 2d6, outcomes: {10+: Triumph, 7-9: Bargain, 6-: Trouble}}
timers: {sizes: []}
