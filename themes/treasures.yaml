name: Treasures
description: The classic game. Slide the dungeon's walls, find your secret treasures, and be the first back home.
cover: labyrinth:covers/treasures
ages: 7
minutes: 30
players: {min: 2, max: 4}

# The nth item lies at the nth of the board's places, which take fixed and loose tiles by turns.
items:
  crown: 👑
  spider: 🕷️
  chest: 🪎
  ghost: 👻
  emerald: labyrinth:things/emerald
  owl: 🦉
  keys: labyrinth:things/keys
  dragon: 🐉
  book: 📖
  mouse: 🐁
  helmet: labyrinth:things/helmet
  genie: labyrinth:things/genie
  skull: 💀
  lizard: 🦎
  ring: 💍
  bat: 🦇
  purse: labyrinth:things/purse
  moth: labyrinth:things/moth
  candelabra: labyrinth:things/candelabra
  fairy: labyrinth:things/fairy
  map: labyrinth:things/map
  beetle: 🪲
  sword: labyrinth:things/sword
  gnome: labyrinth:things/gnome

pawns:
  red: labyrinth:pawns/explorer
  yellow: labyrinth:pawns/princess
  blue: labyrinth:pawns/knight
  green: labyrinth:pawns/archer

board:
  map: |
    ┌ . ┬ . ┬ . ┐
    . . . . . . .
    ├ . ├ . ┬ . ┤
    . . . . . . .
    ├ . ┴ . ┤ . ┤
    . . . . . . .
    └ . ┴ . ┴ . ┘
  tiles: {straight: 12, corner: 16, junction: 6}
  places: [c3, corner, c5, junction, e5, corner, e3, junction, c1, corner, e7, junction,
           g3, corner, a5, junction, e1, corner, c7, junction, a3, corner, g5, junction]

rules:
  printed-items: true
  goal-deck: true
  collect: true
  no-push-back: true
  return-home: true
  item-points: true
  first-to-finish: true

menu:
  no-push-back: true
  return-home: true
  teams: true

words: {item: treasure, items: treasures, collect: find, collects: finds, collected: found}

look:
  accent: "#f2c14e"
  frame: "#3b2d22"
  background: {color: "#23252e"}
  walls: {style: stone, color: "#737584"}
  floor: {style: flagstone, color: "#e9d8b0"}
  arrows: {color: "#f7d066", trim: "#c48f25"}
  cards: {color: "#7a2e2e", picture: 🏰}
