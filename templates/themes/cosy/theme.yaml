extends: plain
colours: {main: "#29553f", accent: "#a3333f", tint: "#fbf0e2"}
fonts: {heading: Lobster, body: Nunito, typed: Vollkorn}
