extends: plain
colours: {main: "#1d1618", accent: "#8f1016", tint: "#eeeae6"}
fonts: {heading: Playfair Display, body: Vollkorn, typed: Vollkorn}
