deck: Omens
size: 63x88mm
back: Fortune
emblem: boat.svg
cards:
  - {title: Heron, subtitle: Rare, text: Patience *pays*., picture: boat.svg, back: Feathers, count: 2}
  - Otter
