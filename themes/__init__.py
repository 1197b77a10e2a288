"""The bundled themes. `order.txt` lists them as the menu does."""
