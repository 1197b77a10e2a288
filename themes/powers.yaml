name: Powers
description: Treasures for villains. Each holds one power to use once, but it cannot make the winning move.
cover: labyrinth:covers/powers
ages: 7
minutes: 25
extends: treasures

pawns:
  red: labyrinth:pawns/imp
  yellow: labyrinth:pawns/vampire
  blue: labyrinth:pawns/burglar
  green: labyrinth:pawns/monster

rules:
  powers: true

look:
  accent: "#ff8fd0"
  frame: "#200f24"
  background: {color: "#241226"}
  walls: {style: crystal, color: "#7a2f7d"}
  floor: {style: flagstone, color: "#e2d3df"}
  arrows: {color: "#b6f26b", trim: "#5c9e23"}
  cards: {color: "#4c1750", picture: 🎭}
