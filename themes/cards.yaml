name: Cards
description: The card game. Lay a path card from your hand, and take each card that it joins with a matching treasure.
cover: labyrinth:covers/cards
ages: 7
minutes: 20
players: {min: 1, max: 6}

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

pawns: none

board:
  map: |
    . .
    . .
  grows: true
  spares: none
  tiles: {straight: 6, corner: 14, junction: 22, cross: 8}

rules:
  paired-items: true
  lay-cards: true
  matching-cards: true
  last-card: true

menu:
  lay-cards.hand: true
  teams: true

words: {item: treasure, items: treasures}

look:
  accent: "#ffd66b"
  frame: "#145236"
  background: {color: "#0a2420"}
  walls: {style: hedge, color: "#4c9a45"}
  floor: {style: sand, color: "#ffe2a0"}
  cards: {color: "#b8482a", picture: 🌲}
