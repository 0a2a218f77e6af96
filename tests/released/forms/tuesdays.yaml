game: ferry
campaign: Tuesdays
path: Downriver
done: [The Weir]
next: The Lock
house_rules: [rules.yaml]
characters:
  - pilot.pdf
  - ada.yaml
  - {playbook: Stoker, player: Kim}
