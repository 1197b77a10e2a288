name: Cove
extends: treasures
items: {red: art/red.png, green: art/green.jpg, blue: art/blue.svg, crab: 🦀}
