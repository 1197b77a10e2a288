name: Towers
description: No walls, only heights. Climb one level a step, leap with spells, and fetch the rune before you go home.
cover: labyrinth:covers/towers
ages: 8
minutes: 25
extends: treasures

items:
  harp: 🪉
  feather: 🪶
  star: ⭐
  bell: 🔔
  telescope: 🔭
  scroll: 📜
  lantern: 🏮
  egg: 🥚
  compass: 🧭
  eagle: 🦅
  goblet: labyrinth:things/goblet
  moon: 🌙

board:
  map: |
    ┼ . ┼ . ┼
    . . . . .
    ┼ . ┼ . ┼
    . . . . .
    ┼ . ┼ . ┼
  tiles:
    cross:
      - {count: 4, traits: {height: 1}}
      - {count: 3, traits: {height: 2}}
      - {count: 3, traits: {height: 3}}
      - {count: 3, traits: {height: 4}}
      - {count: 4, traits: {height: 5}}
  traits:
    a1: {height: 2}
    e1: {height: 2}
    e5: {height: 2}
    a5: {height: 2}
    c1: {height: 4}
    e3: {height: 4}
    c5: {height: 4}
    a3: {height: 4}
    c3: {height: 5}
  places: [c1, cross, c5, cross, a3, cross, e3, cross, cross, cross, cross, cross]

rules:
  heights: true
  spells: true
  centre-rune: true

look:
  accent: "#8fd6ff"
  frame: "#16243d"
  background: {color: "#1b2b47"}
  walls: {style: none, color: "#4d6a9c"}
  floor: {style: flagstone, color: "#dbe6f5"}
  arrows: {color: "#c4e9ff", trim: "#4c9bd1"}
  cards: {color: "#2c4f8c", picture: ☁️}
