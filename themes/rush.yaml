name: Rush
description: Two elves, one snowy night. Both choose a push in secret, then gather presents on the run.
cover: labyrinth:covers/rush
ages: 8
minutes: 20

players: {min: 2, max: 2}

items:
  present: 🎁
  snowman: ⛄
  tree: 🎄
  sledge: 🛷
  skate: ⛸️
  mittens: labyrinth:things/mittens
  scarf: 🧣
  stocking: labyrinth:things/stocking
  bell: 🔔
  biscuit: 🍪
  sweet: 🍬
  reindeer: 🦌
  star: ⭐
  ribbon: 🎀
  chocolate: 🍫
  orange: 🍊
  skis: 🎿
  pie: 🥧
  teddy: 🧸
  drum: 🥁
  candle: 🕯️
  cocoa: labyrinth:things/cocoa
  penguin: 🐧
  snowflake: ❄️

pawns:
  red: labyrinth:pawns/elf-with-a-present
  blue: {picture: "labyrinth:pawns/elf-with-a-cane", color: "#3c82e8", shape: square}

board:
  map: |
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
  spares: each
  homes: [a1, g7]
  tiles: {straight: 14, corner: 19, junction: 16, cross: 2}

rules:
  sealed-pushes: true
  printed-items: true
  goal-deck: {secret: false, open: 3}
  collect-on-the-way: true
  counted-steps: true
  item-points: true
  photo-finish: true

words: {item: present, items: presents, collect: gather, collects: gathers, collected: gathered}

look:
  accent: "#ffd75e"
  frame: "#7a1b22"
  background: {color: "#14283a"}
  walls: {style: hedge, color: "#1f6b4a"}
  floor: {style: plain, color: "#f2f7fb"}
  arrows: {color: "#ffffff", trim: "#cfdbe6"}
  cards: {color: "#a5212b", picture: 🌨️}
