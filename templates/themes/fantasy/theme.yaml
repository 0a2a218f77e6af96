extends: plain
colours: {main: "#5e2416", accent: "#8a5a0c", tint: "#f5eddb"}
fonts: {heading: Cinzel, body: Alegreya Sans, typed: Vollkorn}
