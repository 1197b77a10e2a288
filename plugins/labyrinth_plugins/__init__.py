"""The bundled rules, one in each file. They use only what any plugin can."""
