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

pawns:
  red: labyrinth:pawns/wizard
  yellow: labyrinth:pawns/witch
  blue: labyrinth:pawns/conjurer
  green: labyrinth:pawns/druid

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
  frame: "#1c4a94"
  background: {color: "#1b2b47"}
  walls: {style: none, color: "#c98fa8"}
  floor: {style: flagstone, color: "#fff3dc"}
  arrows: {color: "#ffe066", trim: "#d9a020"}
  tiles: {rim: "labyrinth:scenery/sky"}
  cards: {color: "#2c4f8c", picture: ☁️}
