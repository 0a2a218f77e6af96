weapons:
  - {name: pistol, tags: [near]}
  - {name: boathook, tags: [close]}
rules:
  - {title: Fog, text: Nobody can aim.}
gm:
  rules:
    - {title: Wreckers, text: They move the lights.}
