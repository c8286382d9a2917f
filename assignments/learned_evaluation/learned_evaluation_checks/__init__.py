"""The public checks of learned_evaluation."""
