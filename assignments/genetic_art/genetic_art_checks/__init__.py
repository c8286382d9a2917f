"""The public checks of genetic_art."""
