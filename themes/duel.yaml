name: Duel
description: Two astronauts on a drifting station with one module missing. Slide up to three tiles into the gap, then walk.
cover: labyrinth:covers/duel
ages: 8
minutes: 15

players: {min: 2, max: 2}

items:
  planet: 🪐
  comet: ☄️
  satellite: 🛰️
  saucer: 🛸
  battery: 🔋
  magnet: 🧲
  wrench: 🔧
  antenna: 📡
  alien: 👾
  earth: 🌍
  microscope: 🔬
  sun: 🌞

pawns:
  red: labyrinth:pawns/astronaut
  blue: {picture: "labyrinth:pawns/spacewalker", color: "#3c82e8", shape: square}

board:
  map: |
    . . . . .
    . . . . .
    . . _ . .
    . . . . .
    . . . . .
  spares: none
  homes: [a1, e5]
  tiles: {straight: 3, corner: 9, junction: 11, cross: 1}
  places: [c1, c5, a3, e3, e1, a5, b2, d4, d2, b4, c2, c4]

rules:
  gap-slides: true
  printed-items: true
  goal-deck: {secret: false}
  collect: true
  item-points: true
  first-to-finish: true

words: {item: discovery, items: discoveries, collect: find, collects: finds, collected: found}

look:
  accent: "#6ff0ff"
  frame: "#1e1a5c"
  background: {color: "#0d1226"}
  walls: {style: plain, color: "#5b6b8c"}
  floor: {style: checks, color: "#dfe8f2"}
  tiles: {rim: "labyrinth:scenery/space"}
  cards: {color: "#3b2a86", picture: 🌌}
