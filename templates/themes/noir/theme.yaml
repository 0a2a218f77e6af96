extends: plain
colours: {main: "#17171a", accent: "#a8201a", tint: "#ebebe8"}
fonts: {heading: Oswald, body: Jost, typed: IBM Plex Mono}
