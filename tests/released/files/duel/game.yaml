title: Duel
dice: {roll: die vs die, sizes: [d4, d8]}
timers: {sizes: []}
