rules:
  - {name: fares, title: Fares, text: Pennies only.}
