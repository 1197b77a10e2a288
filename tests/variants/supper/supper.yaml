name: Hedgehog's Supper
description: Guess what the hedgehog will eat.
pawns: none
items: {apple: 🍎, pear: 🍐, plum: 🫐, mushroom: 🍄}
words: {item: snack, items: snacks}
board:
  map: |
    ┼ . ┼ . ┼
    . . . . .
    ┼ . ┼ . ┼
    . . . . .
    ┼ . ┼ . ┼
  wraps: [rows, columns]
look: {walls: {style: hedge, color: forestgreen}}
rules: {hedgehog: true}
