name: Junior
description: A small playroom maze for young players. Everyone races for the same toy, and the most toys win.
cover: labyrinth:covers/junior
ages: 4
minutes: 15
extends: treasures

items:
  teddy: 🧸
  ball: ⚽
  train: 🚂
  kite: 🪁
  drum: 🥁
  duck: 🦆
  robot: 🤖
  balloon: 🎈
  rocket: 🚀
  yo-yo: {name: Yo-yo, emoji: 🪀}
  crayon: 🖍️
  puzzle: 🧩

pawns:
  red: labyrinth:pawns/fox
  yellow: labyrinth:pawns/cat
  blue: labyrinth:pawns/mouse
  green: labyrinth:pawns/frog

board:
  map: |
    ┌ . ┬ . ┐
    . . . . .
    ├ . ┼ . ┤
    . . . . .
    └ . ┴ . ┘
  tiles: {straight: 5, corner: 8, junction: 4}
  places: [c1, corner, c5, junction, a3, corner, e3, junction, c3, corner, junction, corner]

rules:
  goal-deck: false
  shared-goal: true
  return-home: false
  first-to-finish: false
  most-points: true

menu:
  return-home: false

words: {item: toy, items: toys}

look:
  accent: "#ffc94d"
  frame: "#a4dcf5"
  background: {color: "#22375c"}
  walls: {style: wood, color: "#c9803c"}
  floor: {style: checks, color: "#fff1d6"}
  arrows: {color: "#f0545c", trim: "#b82c3c"}
  tiles: {rim: "labyrinth:scenery/playroom"}
  cards: {color: "#2f74c9", picture: 🎁}
