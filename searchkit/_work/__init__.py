"""What a student hands in: which files count, and how notebooks and answers are read."""
