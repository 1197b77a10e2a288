name: Rings
description: A round maze of turning stone. Hunt treasures and trolls, and challenge your rivals for their cards.
cover: labyrinth:covers/rings
ages: 8
minutes: 30

players: {min: 2, max: 4}

items:
  crown: {name: Crown (treasure), emoji: 👑, color: "#e8a800", traits: {kind: treasure}}
  gem: {name: Gem (treasure), emoji: 💎, color: "#e8a800", traits: {kind: treasure}}
  ring: {name: Ring (treasure), emoji: 💍, color: "#e8a800", traits: {kind: treasure}}
  cup: {name: Cup (treasure), emoji: 🏆, color: "#e8a800", traits: {kind: treasure}}
  key: {name: Key (treasure), emoji: 🔑, color: "#e8a800", traits: {kind: treasure}}
  gold: {name: Gold (treasure), emoji: 💰, color: "#e8a800", traits: {kind: treasure}}
  urn: {name: Urn (treasure), emoji: 🏺, color: "#e8a800", traits: {kind: treasure}}
  cave-troll: {emoji: 🧌, color: "#7a2fb5", traits: {kind: troll}}
  fire-troll: {emoji: 👹, color: "#7a2fb5", traits: {kind: troll}}
  nosy-troll: {emoji: 👺, color: "#7a2fb5", traits: {kind: troll}}
  horned-troll: {emoji: 😈, color: "#7a2fb5", traits: {kind: troll}}
  stone-troll: {emoji: 🗿, color: "#7a2fb5", traits: {kind: troll}}
  swamp-troll: {emoji: 🧟, color: "#7a2fb5", traits: {kind: troll}}
  bone-troll: {emoji: 💀, color: "#7a2fb5", traits: {kind: troll}}
  owl: {name: Owl (creature), emoji: 🦉, color: "#1c9ad6", traits: {kind: creature}}
  unicorn: {name: Unicorn (creature), emoji: 🦄, color: "#1c9ad6", traits: {kind: creature}}
  dragon: {name: Dragon (creature), emoji: 🐉, color: "#1c9ad6", traits: {kind: creature}}
  butterfly: {name: Butterfly (creature), emoji: 🦋, color: "#1c9ad6", traits: {kind: creature}}

pawns:
  red: labyrinth:pawns/viking
  yellow: labyrinth:pawns/archer
  blue: labyrinth:pawns/knight
  green: labyrinth:pawns/druid

board:
  shape: round
  map: |
    ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌ ┬ ┐ ┌
    . . . . . . . . . . . .
    ├ ┐ │ ├ ┐ │ ├ ┐ │ ├ ┐ │
    . . . . . . . . . . . .
    │ ┌ ┤ │ ┌ ┤ │ ┌ ┤ │ ┌ ┤
    . . . . . . . . . . . .
  slides: [2, 4, 6]
  tiles: {straight: 12, corner: 16, junction: 8}
  places: [b1, h1, f3, l3, b5, e2, g4, e1, k1, c3, i3, h5, i2, a4, a2, e5, k5, d6]

rules:
  turning-rings: true
  printed-items: true
  shared-goal: true
  collect-in-secret: true
  challenges: true
  creatures: true
  treasures-or-trolls: true

menu:
  challenges: true
  teams: true

words: {collect: take, collects: takes, collected: taken}

look:
  accent: "#ffc857"
  frame: "#124654"
  background: {color: "#0b2a32"}
  walls: {style: stone, color: "#23969a"}
  floor: {style: sand, color: "#fff4d6"}
  arrows: {color: "#ffd23f", trim: "#e08a12"}
  cards: {color: "#14636a", picture: 🌀}
