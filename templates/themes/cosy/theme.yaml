extends: plain
colours: {main: "#35654d", accent: "#b3474f", tint: "#fbf0e2"}
fonts: {heading: Lobster, body: Nunito, typed: Vollkorn}
