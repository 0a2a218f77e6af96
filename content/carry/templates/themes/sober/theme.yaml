extends: plain
colours: {main: "#000000", accent: "#000000", tint: "#ffffff"}
fonts: {heading: IBM Plex Serif, body: IBM Plex Serif, typed: IBM Plex Serif}
