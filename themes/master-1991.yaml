name: Master 1991
description: The first edition of Master. The fixed tiles never change, a wand buys a whole extra turn, and nobody sells advice.
cover: labyrinth:covers/master-1991
ages: 10
minutes: 40
extends: master

board:
  map: |
    ┌ . ┬ . ┬ . ┐
    . . . . . . .
    ├ . ├ . ┬ . ┤
    . . . . . . .
    ├ . ┴ . ┤ . ┤
    . . . . . . .
    └ . ┴ . ┴ . ┘
  tiles: {straight: 13, corner: 15, junction: 6}
  starts: [c3, e3, e5, c5]
  places: [d4, b2, f2, f6, b6, d2, f4, d6, b4, d3, e4, d5, c4, c2, f3, e6, b5, e2, f5, c6, b3]

pieces:
  hourglass: {name: Wand, emoji: 🪄}

rules:
  hourglasses: {extra: turn}
  advice: false

look:
  accent: "#f0b060"
  frame: "#33200f"
  background: {color: "#2a1d16"}
  walls: {style: brick, color: "#9a4f35"}
  floor: {style: flagstone, color: "#d9c7a5"}
  arrows: {color: "#f5c988", trim: "#b07426"}
  tiles: {rim: "labyrinth:scenery/study"}
  cards: {color: "#5c3418", picture: 📜}
