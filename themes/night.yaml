name: Night
description: Hunt by day for a point a card. Then the lights go out, the paths glow, and every find counts double.
cover: labyrinth:covers/night
ages: 7
minutes: 35
extends: treasures

rules:
  return-home: false
  item-points: false
  first-to-finish: false
  nightfall: true
  most-points: true

menu:
  return-home: false

look:
  accent: "#b8f56a"
  frame: "#141a2b"
  background: {color: "#10162a"}
  walls: {style: stone, color: "#46608c"}
  floor: {style: sand, color: "#e3e8d2"}
  arrows: {color: "#d3ff96", trim: "#6fae2c"}
  cards: {color: "#1f2f63", picture: 🌙}
