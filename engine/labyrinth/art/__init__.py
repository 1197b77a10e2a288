"""Pictures drawn by code, as Pillow images."""
