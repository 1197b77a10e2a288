name: Master
description: Race through the alchemist's vault for ingredients, lowest number first. Secret formulas, hourglasses and paid advice.
cover: labyrinth:covers/master
ages: 10
minutes: 40
players: {min: 2, max: 4}

items:
  1: {name: Crab apple, emoji: 🍏, value: 1}
  2: {name: Pine cone, picture: "labyrinth:things/pine-cone", value: 2}
  3: {name: Oak leaf, picture: "labyrinth:things/oak-leaf", value: 3}
  4: {name: Black-slug oil, picture: "labyrinth:things/black-slug", value: 4}
  5: {name: Clover, emoji: 🍀, value: 5}
  6: {name: Garlic, emoji: 🧄, value: 6}
  7: {name: Raven feather, picture: "labyrinth:things/raven-feather", value: 7}
  8: {name: Henbane, picture: "labyrinth:things/henbane", value: 8}
  9: {name: Spider, emoji: 🕷️, value: 9}
  10: {name: Skull moss, picture: "labyrinth:things/skull-moss", value: 10}
  11: {name: Blindworm, picture: "labyrinth:things/blindworm", value: 11}
  12: {name: Quartz, picture: "labyrinth:things/quartz", value: 12}
  13: {name: Toad, picture: "labyrinth:things/toad", value: 13}
  14: {name: Fire salamander, picture: "labyrinth:things/fire-salamander", value: 14}
  15: {name: Weasel spit, picture: "labyrinth:things/weasel-spit", value: 15}
  16: {name: Silver thistle, picture: "labyrinth:things/silver-thistle", value: 16}
  17: {name: Snake, emoji: 🐍, value: 17}
  18: {name: Emerald, picture: "labyrinth:things/emerald", value: 18}
  19: {name: Mandrake, picture: "labyrinth:things/mandrake", value: 19}
  20: {name: Black rooster, picture: "labyrinth:things/black-rooster", value: 20}
  25: {name: Mistletoe, picture: "labyrinth:things/mistletoe", value: 25}

pawns:
  red: labyrinth:pawns/wizard
  yellow: labyrinth:pawns/witch
  blue: labyrinth:pawns/conjurer
  green: labyrinth:pawns/druid

board:
  map: |
    ┌ . ? . ? . ┐
    . . . . . . .
    ? . ? . ? . ?
    . . . . . . .
    ? . ? . ? . ?
    . . . . . . .
    └ . ? . ? . ┘
  tiles: {straight: 13, corner: 15, junction: 6}
  starts: [c3, e3, e5, c5]
  places: [d4, b2, f2, f6, b6, d2, f4, d6, b4, d3, e4, d5, c4, c2, f3, e6, b5, e2, f5, c6, b3]

rules:
  loose-tokens: true
  lowest-token: true
  collect: true
  no-push-back: true
  hourglasses: true
  advice: true
  item-points: true
  most-points: true
  formulas:
    cards: [[1, 10, 13], [2, 8, 17], [3, 18, 1], [4, 13, 20], [5, 25, 18], [6, 14, 8], [7, 6, 25],
            [8, 19, 5], [9, 20, 11], [10, 12, 16], [11, 3, 14], [12, 1, 9], [13, 15, 12],
            [14, 4, 10], [15, 2, 4], [16, 9, 7], [17, 5, 6], [18, 11, 19], [19, 7, 15],
            [20, 17, 3], [25, 16, 2]]

menu:
  advice: true
  hourglasses: true
  teams: true

words: {item: token, items: tokens}

look:
  accent: "#6fe3c1"
  frame: "#2a1c3d"
  background: {color: "#1e1830"}
  walls: {style: brick, color: "#65508f"}
  floor: {style: checks, color: "#cfc4dc"}
  arrows: {color: "#8cf0d2", trim: "#2f9f82"}
  tiles: {rim: "labyrinth:scenery/vault"}
  cards: {color: "#40307a", picture: ⚗️}
