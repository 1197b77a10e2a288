"""The values that rules handle: state, piles, steps, actions and events."""
