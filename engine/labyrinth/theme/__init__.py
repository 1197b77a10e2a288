"""From YAML to a checked, frozen design."""
