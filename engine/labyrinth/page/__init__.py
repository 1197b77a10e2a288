"""The page that phones play on: ES modules and style sheets, with no build step."""
