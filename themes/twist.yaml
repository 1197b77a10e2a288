name: Twist
description: A fairground of turning floors. Nothing slides. Turn one tile, then race everyone for the same prize.
cover: labyrinth:covers/twist
ages: 5
minutes: 15

players: {min: 2, max: 4}

items:
  carousel: 🎠
  big-wheel: 🎡
  popcorn: 🍿
  ice-cream: 🍦
  lollipop: 🍭
  ticket: 🎟️
  tent: 🎪
  doughnut: 🍩
  target: 🎯
  trumpet: 🎺
  pretzel: 🥨
  top-hat: 🎩
  toffee-apple: labyrinth:things/toffee-apple
  balloon: 🎈
  skittles: 🎳

pawns:
  red: labyrinth:pawns/clown
  yellow: labyrinth:pawns/lion
  blue: labyrinth:pawns/elephant
  green: labyrinth:pawns/monkey

board:
  map: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  spares: none
  tiles: {straight: 6, corner: 13, junction: 6}
  places: [c1, c5, a3, e3, c3, b2, d4, d2, b4, b1, d5, e2, a4, d3, b3]

rules:
  twist: true
  printed-items: true
  shared-goal: true
  collect: true
  item-points: true
  most-points: true

menu:
  teams: true

words: {item: prize, items: prizes, collect: win, collects: wins, collected: won}

look:
  accent: "#ffd166"
  frame: "#6d1f4a"
  background: {color: "#2b1638"}
  walls: {style: plain, color: "#b8527f"}
  floor: {style: boards, color: "#fbe9c8"}
  cards: {color: "#1d8a8a", picture: 🎭}
