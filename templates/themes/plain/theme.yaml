# The stock stylesheets as they are. Every other theme descends from this one.
colours: {main: "#22405a", accent: "#a4481f", tint: "#e9eef2"}
fonts: {heading: IBM Plex Serif, body: Fira Sans Condensed, typed: IBM Plex Serif}
