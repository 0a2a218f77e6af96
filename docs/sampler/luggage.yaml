deck: Lost Luggage
back: Lost Luggage
layout: {top_right: Fare, art: Icon, banner: Kind, stats: [Uses, Weight]}
cards:
  - title: Brass Key
    text: It opens any door once, and the door stays open.
    facts: {Fare: 2, Icon: "{key}", Kind: Keepsake, Uses: 1, Weight: 0}
