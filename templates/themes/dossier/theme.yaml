extends: plain
colours: {main: "#3b4728", accent: "#a3231a", tint: "#eceee2"}
fonts: {heading: Black Ops One, body: Fira Sans Condensed, typed: IBM Plex Mono}
