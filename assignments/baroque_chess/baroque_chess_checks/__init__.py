"""The public checks of baroque_chess."""
