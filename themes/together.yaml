name: Together
description: One team against a crumbling mine. Find all 24 treasures before the events run out.
cover: labyrinth:covers/together
ages: 6
minutes: 25
extends: treasures
players: {min: 1, max: 4}

pawns:
  red: labyrinth:pawns/miner
  yellow: labyrinth:pawns/lamplighter
  blue: labyrinth:pawns/digger
  green: labyrinth:pawns/geologist

rules:
  goal-deck: false
  shared-goal: {open: 3}
  return-home: false
  item-points: false
  first-to-finish: false
  team-win: true
  events: true

menu:
  return-home: false
  teams: false

look:
  accent: "#ffb454"
  frame: "#2b1d12"
  background: {color: "#1f2622"}
  walls: {style: wood, color: "#6e4a2b"}
  floor: {style: sand, color: "#dccdb0"}
  arrows: {color: "#ffcb85", trim: "#cc7a1a"}
  cards: {color: "#35594a", picture: ⛏️}
