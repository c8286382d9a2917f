"""The public checks of contraction_hierarchies."""
