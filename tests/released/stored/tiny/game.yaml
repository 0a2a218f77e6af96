title: Tiny
timers: {sizes: []}
