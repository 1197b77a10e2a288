name: Dragon
description: Rob the dragon's hoard, lowest number first. Every find rolls a die, which moves a guard or turns the dragon.
cover: labyrinth:covers/dragon
ages: 8
minutes: 30

players: {min: 2, max: 4}

items:
  1: {name: Bone, emoji: 🦴, value: 1}
  2: {name: Toadstool, emoji: 🍄, value: 2}
  3: {name: Shell, picture: "labyrinth:things/shell", value: 3}
  4: {name: Candle, emoji: 🕯️, value: 4}
  5: {name: Honey, emoji: 🍯, value: 5}
  6: {name: Axe, emoji: 🪓, value: 6}
  7: {name: Bow, emoji: 🏹, value: 7}
  8: {name: Shield, emoji: 🛡️, value: 8}
  9: {name: Horn, emoji: 📯, value: 9}
  10: {name: Vase, emoji: 🏺, value: 10}
  11: {name: Mirror, emoji: 🪞, value: 11}
  12: {name: Beads, picture: "labyrinth:things/beads", value: 12}
  13: {name: Trident, emoji: 🔱, value: 13}
  14: {name: Medal, emoji: 🏅, value: 14}
  15: {name: Cup, emoji: 🏆, value: 15}
  16: {name: Gold, picture: "labyrinth:things/gold", value: 16}

pawns:
  red: labyrinth:pawns/wizard
  yellow: labyrinth:pawns/princess
  blue: labyrinth:pawns/knight
  green: labyrinth:pawns/archer

board:
  map: |
    ┌ . . ┬ . . ┐
    . . . . . . .
    . . . . . . .
    ├ . . ┼ . . ┤
    . . . . . . .
    . . . . . . .
    └ . . ┴ . . ┘
  tiles: {straight: 12, corner: 15, junction: 14}
  places: [b2, f2, f6, b6, d2, f4, d6, b4, c3, e3, e5, c5, d1, g4, d7, a4]

rules:
  loose-tokens: true
  lowest-token: true
  collect: true
  no-push-back: true
  guards: true
  dragon: true
  item-points: true
  most-points: true

menu:
  no-push-back: true
  teams: true

words: {item: token, items: tokens, collect: take, collects: takes, collected: taken}

look:
  accent: "#ffa23e"
  frame: "#4a1616"
  background: {color: "#241315"}
  walls: {style: stone, color: "#5c4a4e"}
  floor: {style: sand, color: "#f3d3a4"}
  arrows: {color: "#ff9a4a", trim: "#c2451c"}
  tiles: {rim: "labyrinth:scenery/hoard"}
  cards: {color: "#7d2418", picture: 🔥}
