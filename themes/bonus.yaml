name: Bonus
description: Treasures with twelve marked tiles. Push one out for another push, another turn, a swap or a walk through a wall.
cover: labyrinth:covers/bonus
ages: 8
minutes: 30
extends: treasures

rules:
  bonus: true

look:
  accent: "#ffcf5c"
  frame: "#4a2c12"
  background: {color: "#33201c"}
  walls: {style: stone, color: "#b5803a"}
  floor: {style: sand, color: "#f8e9c4"}
  arrows: {color: "#ffffff", trim: "#c9c2b4"}
  cards: {color: "#1f6a72", picture: 🎉}
