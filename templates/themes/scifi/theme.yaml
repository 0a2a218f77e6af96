extends: plain
colours: {main: "#0b4f63", accent: "#b8430a", tint: "#e2f0f3"}
fonts: {heading: Exo 2, body: Roboto Condensed, typed: IBM Plex Mono}
